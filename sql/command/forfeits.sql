-- For ttt --report: how the player ?1 lost off the board under the rules ?2.
SELECT printf('Lost %d by %s', count(*), cause)
FROM (
  SELECT coalesce(reason, 'resignation or forfeit')
    || coalesce((SELECT ' (' || cause || ')' FROM ttt_refusals WHERE game = id AND ply > ttt_plies(moves)), '') AS cause
  FROM ttt_games LEFT JOIN ttt_details ON game = id
  WHERE ?1 = CASE resigned WHEN 'X' THEN x_player WHEN 'O' THEN o_player END
    AND ttt_rules(moves) = ?2 AND reason IS NOT 'not recorded')
GROUP BY cause
ORDER BY count(*) DESC
