-- For ttt --audit: adds the line ?1, a game's start or a board, under the rules ?2 and the numbering ?3.
-- Any move that keeps the outcome is right. On a large board it would take too long to list them.
WITH line(text) AS (SELECT iif(?2 = '3x3k3' OR ?1 GLOB '*??:*', '', ?2 || ':') || ?1),
position AS MATERIALIZED (
  SELECT iif(is_game, ttt_board_at(ttt_moves(text, ?3)), ttt_board(text)) AS board, iif(is_game, ttt_first(ttt_moves(text, ?3)), 'X') AS first
  FROM (SELECT text, ttt_moves_error(text, ?3) IS NULL AS is_game FROM line)
  WHERE ttt_assert(is_game OR ttt_board_error(text) IS NULL,
    printf('as moves, %s; as a board, %s', ttt_moves_error(text, ?3), ttt_board_error(text)))),
asked AS MATERIALIZED (
  SELECT board, ttt_turn(board, first) AS turn FROM position WHERE ttt_assert(ttt_winner(board) IS NULL, 'that game is over')),
move AS MATERIALIZED (
  SELECT name, outcome, best, iif(outcome = turn, distance, NULL) AS distance
  FROM asked CROSS JOIN ttt_legal_moves(iif(length(board) < 100, board, NULL), turn))
INSERT INTO temp.question (board, turn, theme, depth, answers, chance)
SELECT board, turn,
  CASE (SELECT outcome FROM move WHERE best) WHEN turn THEN 'winning' WHEN 'draw' THEN 'drawn' WHEN iif(turn = 'X', 'O', 'X') THEN 'lost' ELSE 'other' END,
  (SELECT min(distance) FROM move), (SELECT nullif(json_group_array(name), '[]') FROM move WHERE best),
  (SELECT iif(count(best) = count(*), avg(best), NULL) FROM move)
FROM asked
