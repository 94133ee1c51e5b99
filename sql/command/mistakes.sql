-- For ttt --report: the five most obvious mistakes of the player ?1 under the rules ?2, each in another position.
WITH mistake AS MATERIALIZED (
  SELECT id, moves, ply, mover, name, board_before AS board, depth
  FROM ttt_games LEFT JOIN ttt_details ON game = id, ttt_review(moves)
  WHERE ?1 IN (x_player, o_player) AND ttt_rules(moves) = ?2 AND iif(mover = 'X', x_player, o_player) = ?1
    AND ply > coalesce(opening, 0)
    AND (verdict IN ('mistake', 'blunder') OR CASE WHEN missed_win OR missed_block THEN depth IS NOT NULL END)),
shown AS (
  SELECT *, row_number() OVER (PARTITION BY id ORDER BY depth NULLS LAST, ply) AS nth
  FROM (SELECT *, row_number() OVER (PARTITION BY board ORDER BY depth NULLS LAST, id) AS copy FROM mistake)
  WHERE copy = 1
  ORDER BY depth NULLS LAST, nth, id, ply LIMIT 5)
SELECT printf('%sGame %d, move %d: %s played %s as %s.%s%s%s', char(10), id, ply, ?1, name, mover,
  coalesce((SELECT ' ' || advice || ' was better' || iif(shown.depth IS NULL, '',
      printf(', as looking %d %s ahead shows', max(shown.depth, 1), iif(shown.depth > 1, 'plies', 'ply'))) || '.'
    FROM ttt_review(shown.moves) AS r WHERE r.ply = shown.ply), ''),
  char(10), ttt_text(board))
FROM shown
