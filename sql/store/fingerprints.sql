-- The games of log ?1. Format 3 counted refusals and did not keep them, so the rows are counted.
SELECT l.game, l.id_hash, l.text_hash, l.game_hash, g.moves,
  iif(l.x_refused + l.o_refused > 0, (SELECT count(*) FROM main.ttt_refusals AS r WHERE r.game = g.id), 0),
  g.winner IS NOT NULL AND g.resigned IS NULL
FROM main.ttt_logged AS l CROSS JOIN main.ttt_games AS g ON g.id = l.game
WHERE l.log = ?1
ORDER BY l.game
