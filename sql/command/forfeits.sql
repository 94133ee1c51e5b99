-- For ttt --report: how the player ?1 lost off the board under the rules ?2. The latest game of each kind gives its words.
SELECT printf('Lost %d by %s', count(*), cause) || coalesce(printf(', last in game %d: ', max(id)) || forfeit, '')
  || coalesce(char(10) || '  ' || replace(rtrim(errors, char(10)), char(10), char(10) || '  '), '')
FROM (
  SELECT id, forfeit, errors, coalesce(reason, 'resignation or forfeit')
    || coalesce((SELECT ' (' || cause || ')' FROM ttt_refusals WHERE game = id AND ply > ttt_plies(moves) ORDER BY rowid DESC), '') AS cause
  FROM ttt_games LEFT JOIN ttt_details AS d ON d.game = id LEFT JOIN ttt_match_games AS m ON m.game = id
  WHERE ?1 = CASE resigned WHEN 'X' THEN x_player WHEN 'O' THEN o_player END
    AND ttt_rules(moves) = ?2 AND reason IS NOT 'not recorded')
GROUP BY cause
ORDER BY count(*) DESC
