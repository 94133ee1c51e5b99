-- Assignments that complete a row: defaults, canonical text, the computer's moves, and then the
-- derived columns. The OFFSET keeps SQLite from merging the subqueries, which would play the game
-- again for every column.
    (moves, resigned, seed, board, turn, winner) = (
      SELECT game, loser, dice, ttt_board_at(game),
        iif(loser IS NULL, ttt_turn(ttt_board_at(game), ttt_first(game)), NULL),
        CASE loser WHEN 'X' THEN 'O' WHEN 'O' THEN 'X' ELSE ttt_winner(ttt_board_at(game)) END
      FROM (
        SELECT loser, dice, iif(loser IS NULL,
          ttt_continue(coalesce(moves, ''), x_strategy, o_strategy, dice),
          ttt_moves(coalesce(moves, ''))) AS game
        FROM (
          SELECT iif(resigned <> '', iif(upper(resigned) = 'X', 'X', 'O'), NULL) AS loser,
            coalesce(nullif(seed, ''), random() & 9007199254740991) AS dice)
        LIMIT 1 OFFSET 0)),
    x_strategy = nullif(nullif(lower(trim(x_strategy, char(32, 9, 10, 13))), ''), 'none'),
    o_strategy = nullif(nullif(lower(trim(o_strategy, char(32, 9, 10, 13))), ''), 'none'),
    started_at = coalesce(nullif(started_at, ''), CURRENT_TIMESTAMP),
