-- For ttt --report: the mistakes of the player ?1 under the rules ?2, by theme, each with its most obvious example.
WITH mistake AS MATERIALIZED (
  SELECT id, moves, ply, mover, name, board_before AS board, depth, theme, verdict IN ('mistake', 'blunder') AS is_proved
  FROM ttt_games LEFT JOIN ttt_details ON game = id, ttt_review(moves)
  WHERE ?1 IN (x_player, o_player) AND ttt_rules(moves) = ?2 AND iif(mover = 'X', x_player, o_player) = ?1
    AND ply > coalesce(opening, 0)
    AND (verdict IN ('mistake', 'blunder') OR CASE WHEN missed_win OR missed_block THEN depth IS NOT NULL END)),
shown AS (
  SELECT * FROM (
    SELECT *, total(is_proved) OVER same AS proved, count(*) OVER same AS seen,
      row_number() OVER (PARTITION BY theme ORDER BY is_proved DESC, depth NULLS LAST, id, ply) AS nth
    FROM mistake WINDOW same AS (PARTITION BY theme))
  WHERE nth = 1)
SELECT printf('%s%s: %d%s%sGame %d, move %d: %s played %s as %s.%s%s%s', char(10), theme, proved,
  iif(seen > proved, printf(', and %d more not proved to change the outcome', seen - proved), ''), char(10), id, ply, ?1, name, mover,
  coalesce((SELECT ' ' || advice || ' was better' || iif(shown.depth IS NULL, '',
      printf(', as looking %d %s ahead shows', max(shown.depth, 1), iif(shown.depth > 1, 'plies', 'ply'))) || '.'
    FROM ttt_review(shown.moves) AS r WHERE r.ply = shown.ply), ''),
  char(10), ttt_text(board))
FROM shown ORDER BY seen DESC, theme
