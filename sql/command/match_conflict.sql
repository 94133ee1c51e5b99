-- For ttt --match: why the match cannot be played without --add or --replace, if it cannot.
SELECT cause FROM setting, (
  SELECT printf('%s has games in this file as another bot: %s', name,
    iif(has_same_command, 'a file that its command names has changed', 'its command was ' || command)) AS cause
  FROM namesake WHERE successor IS NULL AND EXISTS (SELECT 1 FROM ttt_match_games WHERE id IN (x_bot, o_bot))
  UNION ALL
  SELECT printf('these bots have games of the seed %d with another --move-time, --numbering, --retries or --openings', seed) FROM setting
  WHERE EXISTS (SELECT 1 FROM otherwise_played) AND NOT EXISTS (SELECT 1 FROM this_match))
WHERE if_similar IS NULL
