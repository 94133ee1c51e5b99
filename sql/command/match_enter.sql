-- For ttt --match: deletes what --replace replaces, and adds the match and the bots that are new.
DELETE FROM ttt_games WHERE (SELECT if_similar FROM setting) = 'replace' AND id IN (
  SELECT game FROM ttt_match_games WHERE x_bot IN (SELECT id FROM namesake) OR o_bot IN (SELECT id FROM namesake)
  UNION ALL SELECT game FROM otherwise_played);

-- What was replaced is forgotten, so that going back to it asks again.
DELETE FROM ttt_bots WHERE id IN (SELECT id FROM namesake) AND (SELECT if_similar FROM setting) = 'replace';
DELETE FROM ttt_matches WHERE (rules, seed) = (SELECT rules, seed FROM setting) AND (SELECT if_similar FROM setting) = 'replace'
  AND NOT EXISTS (SELECT 1 FROM ttt_match_games WHERE match_id = id);

INSERT INTO ttt_bots (name, command, checksum) SELECT name, command, checksum FROM entrant WHERE plays AND bot IS NULL ORDER BY rowid;
UPDATE entrant SET bot = (SELECT max(id) FROM ttt_bots AS b WHERE b.name = entrant.name) WHERE plays AND bot IS NULL;
INSERT INTO ttt_matches (rules, seed, move_time, numbering, retries, openings)
SELECT rules, seed, move_time, numbering, retries, openings FROM setting WHERE NOT EXISTS (SELECT 1 FROM this_match);
