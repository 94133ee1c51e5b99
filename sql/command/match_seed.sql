-- For ttt --match: finds the bots that the store knows, and chooses a seed if none was given.
UPDATE entrant SET bot = (SELECT id FROM ttt_bots AS b WHERE (b.name, b.command, b.checksum) = (entrant.name, entrant.command, entrant.checksum));

-- With one seed for all, a second match would have nothing left to play. So each gets a new one,
-- unless a bot is new or changed, and so has the latest match of these names to catch up on.
WITH earlier AS MATERIALIZED (
  SELECT iif(is_x, x_bot, o_bot) AS bot, seed, max(game) AS game
  FROM ttt_matches AS m JOIN ttt_match_games ON match_id = m.id, (SELECT 1 AS is_x UNION ALL SELECT 0)
  WHERE rules = (SELECT rules FROM setting) GROUP BY 1)
UPDATE setting SET seed = coalesce(seed,
  (SELECT seed FROM earlier JOIN ttt_bots ON id = bot
   WHERE name IN (SELECT name FROM entrant)
     AND EXISTS (SELECT 1 FROM entrant WHERE bot IS NULL OR bot NOT IN (SELECT bot FROM earlier))
   ORDER BY game DESC),
  random() & 4294967295);
