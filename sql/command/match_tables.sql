-- For ttt --match: what this run is asked to play, and what it finds.
CREATE TEMP TABLE setting (rules, numbering, openings, if_similar, move_time, seed, retries);
CREATE TEMP TABLE entrant (name TEXT PRIMARY KEY, command, checksum, plays, bot INTEGER);
CREATE TEMP TABLE played (game INTEGER PRIMARY KEY);
CREATE TEMP TABLE move_time (name TEXT PRIMARY KEY, mean);
CREATE TEMP TABLE first_pair (opening TEXT PRIMARY KEY, games, replay);

CREATE TEMP VIEW this_match AS
SELECT m.* FROM ttt_matches AS m, setting AS s
WHERE (m.rules, m.seed, m.move_time, m.numbering, m.retries, m.openings) IS (s.rules, s.seed, s.move_time, s.numbering, s.retries, s.openings);

-- The bots that had the name of one that plays now.
CREATE TEMP VIEW namesake AS
SELECT b.*, e.bot AS successor, e.command = b.command AS has_same_command
FROM ttt_bots AS b JOIN entrant AS e USING (name) WHERE plays AND b.id IS NOT e.bot;

-- The games that these bots played under this seed, but with other settings.
CREATE TEMP VIEW otherwise_played AS
SELECT game FROM setting JOIN ttt_matches AS m USING (rules, seed) CROSS JOIN ttt_match_games ON match_id = m.id
WHERE m.id NOT IN (SELECT id FROM this_match)
  AND +x_bot IN (SELECT bot FROM entrant WHERE plays) AND +o_bot IN (SELECT bot FROM entrant WHERE plays);

-- A row that is inserted here is stored as a game.
CREATE TEMP VIEW new_game (moves, resigned, opening, refusals, words, reason, errors, match_id, x_bot, o_bot, number) AS
VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
CREATE TEMP TRIGGER store_game INSTEAD OF INSERT ON new_game
BEGIN
  INSERT INTO ttt_games (x_player, o_player, moves, resigned)
  VALUES ((SELECT name FROM ttt_bots WHERE id = NEW.x_bot), (SELECT name FROM ttt_bots WHERE id = NEW.o_bot), NEW.moves, NEW.resigned);
  -- The game's id is the rowid of the next two rows too.
  INSERT INTO ttt_details (game, opening, reason) VALUES (last_insert_rowid(), NEW.opening, NEW.reason);
  INSERT INTO ttt_match_games (game, match_id, x_bot, o_bot, number, forfeit, errors)
  VALUES (last_insert_rowid(), NEW.match_id, NEW.x_bot, NEW.o_bot, NEW.number, NEW.words, NEW.errors);
  INSERT INTO ttt_refusals (game, ply, side, text, cause)
  SELECT game, json_extract(value, '$.ply'), json_extract(value, '$.side'), json_extract(value, '$.text'), json_extract(value, '$.cause')
  FROM ttt_match_games, json_each(NEW.refusals)
  WHERE (match_id, x_bot, o_bot, number) = (NEW.match_id, NEW.x_bot, NEW.o_bot, NEW.number);
END;
