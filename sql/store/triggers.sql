-- BEFORE triggers refuse, because a row that has reached an AFTER trigger can no longer be kept
-- out. AFTER triggers complete a row, and only one that needs it. Each names its columns, so users
-- can change their own columns without the extension.

CREATE TRIGGER IF NOT EXISTS main.ttt_games_check_insert BEFORE INSERT ON ttt_games
BEGIN
  SELECT CASE
    -- include illegal.sql
    -- include contradiction.sql
  END;
END;

CREATE TRIGGER IF NOT EXISTS main.ttt_games_check_update
BEFORE UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed ON ttt_games
BEGIN
  SELECT CASE
    -- include illegal.sql
    WHEN OLD.board IS NULL OR NEW.moves IS NOT OLD.moves OR NEW.resigned IS NOT OLD.resigned THEN NULL
    -- include contradiction.sql
  END;
END;

-- Most imported games lack only these three columns. A row that is still stale afterwards is
-- completed by the next trigger.
CREATE TRIGGER IF NOT EXISTS main.ttt_games_derive_insert AFTER INSERT ON ttt_games
WHEN
  -- include stale.sql
BEGIN
  UPDATE ttt_games SET
    board = ttt_board_at(moves),
    turn = iif(resigned <> '', NULL, ttt_turn(ttt_board_at(moves), ttt_first(moves))),
    winner = ttt_winner(ttt_board_at(moves))
  WHERE id = NEW.id;
  -- include completed.sql
END;

-- Defaults, canonical text, the computer's moves, and then the derived columns. The OFFSET keeps
-- SQLite from merging the subqueries, which would play the game again for every column.
CREATE TRIGGER IF NOT EXISTS main.ttt_games_derive_update
AFTER UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed, started_at,
  updated_at ON ttt_games
WHEN
  -- include stale.sql
  -- A move or a resignation that brought its derived columns along must still renew updated_at.
  OR (((NEW.moves <> OLD.moves AND ttt_moves_error(OLD.moves) IS NULL AND NEW.moves <> ttt_moves(OLD.moves))
       OR (NEW.resigned NOT NULL AND OLD.resigned IS NULL))
      AND NEW.updated_at = OLD.updated_at AND NEW.updated_at <> CURRENT_TIMESTAMP)
BEGIN
  UPDATE ttt_games SET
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
    updated_at = CASE
      WHEN updated_at <> '' AND updated_at IS NOT OLD.updated_at THEN updated_at
      WHEN updated_at <> '' AND moves IS OLD.moves AND resigned IS OLD.resigned
        AND coalesce(CASE turn WHEN 'X' THEN x_strategy WHEN 'O' THEN o_strategy END, '') IN ('', 'none')
        THEN updated_at
      ELSE CURRENT_TIMESTAMP
    END
  WHERE id = NEW.id;
  -- include completed.sql
END;
