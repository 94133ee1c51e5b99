-- What a second import does, with a row per game and then with a row per move.
-- `game` has the games of three logs, and each view writes those in `chosen` as a log.
SELECT ttt_init() > 0;
--> 1
CREATE TABLE game(log, id, moves);
WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i < 59)
INSERT INTO game SELECT i / 20, i % 20 + 1, ttt_continue('', 'random', 'random', i) FROM n;
UPDATE game SET moves = (SELECT moves FROM game AS g WHERE log = 0 AND g.id = game.id) WHERE log = 1 AND id IN (3, 9);
UPDATE game SET moves = (SELECT moves FROM game AS g WHERE log = 0 AND g.id = game.id) WHERE log = 2 AND id > 10;
CREATE TABLE chosen(id, moves);
CREATE TABLE shape(is_row_per_move, has_ids);
INSERT INTO shape VALUES (0, 1);
CREATE VIEW line AS
  SELECT chosen.rowid AS place, 0 AS ply, iif(has_ids, id || ',', '') || 'Ada,Bo,' || moves AS text FROM chosen, shape WHERE NOT is_row_per_move
  UNION ALL
  SELECT chosen.rowid, key + 1, iif(has_ids, chosen.id || ',', '') || 'Ada,Bo,' || (key + 1) || ',' || value
  FROM chosen, shape, json_each('["' || replace(moves, ' ', '","') || '"]') WHERE is_row_per_move;
CREATE VIEW log AS
  SELECT iif(has_ids, 'game,', '') || 'x_player,o_player,' || iif(is_row_per_move, 'ply,cell', 'moves') || char(10)
    || (SELECT group_concat(text, char(10)) FROM (SELECT text FROM line ORDER BY place, ply)) AS text
  FROM shape;
CREATE VIEW pick(log, first, last) AS VALUES (0, 0, 0);
CREATE TRIGGER choose INSTEAD OF INSERT ON pick BEGIN
  DELETE FROM chosen;
  INSERT INTO chosen SELECT id, moves FROM game WHERE log = NEW.log AND id BETWEEN NEW.first AND NEW.last;
END;

DELETE FROM ttt_games;
UPDATE shape SET is_row_per_move = 0, has_ids = 1;
-- A game goes on and another is rejected. Then the log is grown and mended.
INSERT INTO pick VALUES (0, 1, 12);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 12;
UPDATE chosen SET moves = 'B2 B2' WHERE id = 5;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 11 games and rejected 1 (line 6, ply 2: B2 is taken by X (game 5, 'Ada' against 'Bo')). 11 new, 0 known already, 1 unfinished.
INSERT INTO pick VALUES (0, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 9 games and rejected 0. 9 new, 11 known already (1 brought up to date), 0 unfinished.
-- Saved in another way, and an older copy.
UPDATE chosen SET rowid = -rowid, moves = lower(moves);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
INSERT INTO pick VALUES (0, 1, 4);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 4;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 4 known already, 1 unfinished.
SELECT count(*), count(winner) FROM ttt_games;
--> 20|20
-- One game is corrected. That takes 'replace', and the game keeps its id.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (1 to 20). Game 6, moves: from 'C3 C1 A2 C2 A1 B1 B3 A3 B2' to 'A1 B1 A2 B2 A3'. Replacing them would change 1 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. This replaces an earlier version: 1 changed and 0 removed.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*), max(id) - min(id), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|19|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Ten games in a row are equal, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (1 to 20). Game 1, moves: from 'A2 C1 B1 C3 C2 B2 A1 B3 A3' to 'C1 B3 B1 A1 B2 C2 A3'. Game 2, moves: from 'A1 C1 B1 A2 C2 B3 A3 C3 B2' to 'B3 B2 A3 C3 A2 A1'. Game 3, moves: from 'C2 C1 A3 C3 B2 A2 A1 B3 B1' to 'C1 A1 A3 A2 C3 B3 B2'. Replacing them would change 10 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*) FROM ttt_games;
--> 60
-- A rotating log.
DELETE FROM ttt_games;
INSERT INTO pick VALUES (0, 1, 8);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 8 games and rejected 0. 8 new, 0 known already, 0 unfinished.
INSERT INTO pick VALUES (0, 7, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 12 games and rejected 0. 12 new, 2 known already, 0 unfinished.

DELETE FROM ttt_games;
UPDATE shape SET is_row_per_move = 1, has_ids = 1;
-- A game goes on and another is rejected. Then the log is grown and mended.
INSERT INTO pick VALUES (0, 1, 12);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 12;
UPDATE chosen SET moves = 'B2 B2' WHERE id = 5;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 11 games and rejected 1 (line 39, ply 2: B2 is taken by X (game 5, 'Ada' against 'Bo')). 11 new, 0 known already, 1 unfinished.
INSERT INTO pick VALUES (0, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 9 games and rejected 0. 9 new, 11 known already (1 brought up to date), 0 unfinished.
-- Saved in another way, and an older copy.
UPDATE chosen SET rowid = -rowid, moves = lower(moves);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
INSERT INTO pick VALUES (0, 1, 4);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 4;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 4 known already, 1 unfinished.
SELECT count(*), count(winner) FROM ttt_games;
--> 20|20
-- One game is corrected. That takes 'replace', and the game keeps its id.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (81 to 100). Game 86, moves: from 'C3 C1 A2 C2 A1 B1 B3 A3 B2' to 'A1 B1 A2 B2 A3'. Replacing them would change 1 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. This replaces an earlier version: 1 changed and 0 removed.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*), max(id) - min(id), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|19|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Ten games in a row are equal, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (81 to 100). Game 81, moves: from 'A2 C1 B1 C3 C2 B2 A1 B3 A3' to 'C1 B3 B1 A1 B2 C2 A3'. Game 82, moves: from 'A1 C1 B1 A2 C2 B3 A3 C3 B2' to 'B3 B2 A3 C3 A2 A1'. Game 83, moves: from 'C2 C1 A3 C3 B2 A2 A1 B3 B1' to 'C1 A1 A3 A2 C3 B3 B2'. Replacing them would change 10 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*) FROM ttt_games;
--> 60
-- A rotating log.
DELETE FROM ttt_games;
INSERT INTO pick VALUES (0, 1, 8);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 8 games and rejected 0. 8 new, 0 known already, 0 unfinished.
INSERT INTO pick VALUES (0, 7, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 12 games and rejected 0. 12 new, 2 known already, 0 unfinished.

DELETE FROM ttt_games;
UPDATE shape SET is_row_per_move = 0, has_ids = 0;
-- A game goes on and another is rejected. Then the log is grown and mended.
INSERT INTO pick VALUES (0, 1, 12);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 12;
UPDATE chosen SET moves = 'B2 B2' WHERE id = 5;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 11 games and rejected 1 (line 6, ply 2: B2 is taken by X (game 5, 'Ada' against 'Bo')). 11 new, 0 known already, 1 unfinished.
INSERT INTO pick VALUES (0, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 9 games and rejected 0. 9 new, 11 known already (1 brought up to date), 0 unfinished.
-- Saved in another way, and an older copy.
UPDATE chosen SET rowid = -rowid, moves = lower(moves);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
INSERT INTO pick VALUES (0, 1, 4);
UPDATE chosen SET moves = substr(moves, 1, 5) WHERE id = 4;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 4 known already, 1 unfinished.
SELECT count(*), count(winner) FROM ttt_games;
--> 20|20
-- One game is corrected. That takes 'replace', and the game keeps its id.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (161 to 180). Game 166, moves: from 'C3 C1 A2 C2 A1 B1 B3 A3 B2' to 'A1 B1 A2 B2 A3'. Replacing them would change 1 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. This replaces an earlier version: 1 changed and 0 removed.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'replace') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*), max(id) - min(id), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|19|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Ten games in a row are equal, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because the log resembles 20 stored games (161 to 180). Game 161, moves: from 'A2 C1 B1 C3 C2 B2 A1 B3 A3' to 'C1 B3 B1 A1 B2 C2 A3'. Game 162, moves: from 'A1 C1 B1 A2 C2 B3 A3 C3 B2' to 'B3 B2 A3 C3 A2 A1'. Game 163, moves: from 'C2 C1 A3 C3 B2 A2 A1 B3 B1' to 'C1 A1 A3 A2 C3 B3 B2'. Replacing them would change 10 and remove 0, and adding the log would store 20 more: give 'replace' or 'add' as if_similar
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'add') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 20 known already, 0 unfinished.
SELECT count(*) FROM ttt_games;
--> 60

-- A window that starts inside a game: rejected, then known, and then continued.
DELETE FROM ttt_games;
SELECT ttt_import(replace('game,ply,player,cell~1,3,X,A2~1,4,O,B2', '~', char(10)));
--> Stored 0 games and rejected 1 (line 2, ply 1: it starts at order 3, so its first moves are missing (game 1)). 0 new, 0 known already, 0 unfinished. Columns: game = game, order = ply, mover = player, cell = cell.
SELECT ttt_import(replace('game,ply,player,cell~1,1,X,A1~1,2,O,B1~1,3,X,A2~1,4,O,B2', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished. Found no names of players. Columns: game = game, order = ply, mover = player, cell = cell.
SELECT ttt_import(replace('game,ply,player,cell~1,3,X,A2~1,4,O,B2', '~', char(10)));
--> Stored 0 games and rejected 0. 0 new, 1 known already, 1 unfinished. Found no names of players. Columns: game = game, order = ply, mover = player, cell = cell.
SELECT ttt_import(replace('game,ply,player,cell~1,5,X,A3~2,1,X,C3', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 1 known already (1 brought up to date), 1 unfinished. Found no names of players. Columns: game = game, order = ply, mover = player, cell = cell.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> A1 B1 A2 B2 A3 X, C3 ?
DELETE FROM ttt_games;

-- Two windows that meet between refused attempts keep all of them.
SELECT substr(ttt_import(replace('game,step,player,cell~1,1,X,A1~1,2,O,A1', '~', char(10))), 1, 8);
--> Stored 1
SELECT substr(ttt_import(replace('game,step,player,cell~1,3,O,A1~2,1,X,A1~2,2,O,A2', '~', char(10))), 1, 8);
--> Stored 1
SELECT group_concat(ply), (SELECT max(o_refused) FROM ttt_logged) FROM ttt_refusals;
--> 2,2|2
DELETE FROM ttt_games;

-- A game with another result has not gone on, and one game is too little to resemble another.
SELECT ttt_import(replace('game,x_player,o_player,moves,winner~1,Ada,Bo,A1 B1,O', '~', char(10))) NOT NULL;
--> 1
SELECT ttt_import(replace('game,x_player,o_player,moves,winner~1,Ada,Bo,A1 B1 A2 B2 A3,X', '~', char(10))) NOT NULL;
--> 1
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> A1 B1 O, A1 B1 A2 B2 A3 X
DELETE FROM ttt_games;

-- Ids count by their names.
SELECT substr(ttt_import(replace('run_id,game,moves~1,2,B2 A1', '~', char(10))), 1, 8);
--> Stored 1
SELECT substr(ttt_import(replace('run_id,game,moves~2,1,B2 A1', '~', char(10))), 1, 8);
--> Stored 1
SELECT substr(ttt_import(replace('Game,Run ID,moves~02,1.0,B2 A1', '~', char(10))), 1, 8);
--> Stored 0
DELETE FROM ttt_games;

-- A number in JSON keeps its text, which a REAL would round. JSON5 is malformed on every SQLite.
SELECT substr(ttt_import(replace('{"id": 1767225600.1234561, "moves": "B2"}~{"id": 1767225600.1234562, "moves": "B2"}', '~', char(10))), 1, 8);
--> Stored 2
SELECT substr(ttt_import(replace('id,moves~1767225600.1234562,B2~1767225600.1234563,B2', '~', char(10))), 1, 8);
--> Stored 1
SELECT error, fields FROM ttt_read(replace('{"moves": "B2"}~{moves: "B2"}~{"moves": "B2",}', '~', char(10)));
--> |{"moves": "B2"}
--> line 2, ply 1: malformed JSON (game 2)|{}
--> line 3, ply 1: malformed JSON (game 3)|{}
SELECT hex(x_player) FROM ttt_read('{"x": "a\ud83d\ude00\u00e9\n\"\\\ud800b", "o": "b", "moves": "B2"}');
--> 61F09F9880C3A90A225CEFBFBD62
DELETE FROM ttt_games;

-- The same records under other rules or columns.
CREATE TABLE odd AS SELECT replace('game,a,b,moves~1,Ada,Bo,A1 B1 A2 B2 A3~2,Bo,Ada,B2', '~', char(10)) AS text;
SELECT substr(ttt_import(text), 1, 8) FROM odd;
--> Stored 2
SELECT ttt_import(text, NULL, 'misere') FROM odd;
--> error: ttt_import: nothing was stored, because the log has the records of 2 stored games (232 to 233), which were read in another way. Game 232, moves: from 'A1 B1 A2 B2 A3' to '3x3k3+misere:A1 B1 A2 B2 A3'. Game 233, moves: from 'B2' to '3x3k3+misere:B2'. Replacing them would change 2 and remove 0, and adding the log would store 2 more: give 'replace' or 'add' as if_similar
SELECT json_extract(ttt_inspect(text, NULL, NULL, '{"x_player": "a", "o_player": "b"}'), '$.similar') FROM odd;
--> {"games":2,"first":232,"last":233,"is_reread":true,"changed":2,"removed":0,"added":2,"differences":[{"game":232,"field":"x_player","from":null,"to":"Ada"},{"game":233,"field":"x_player","from":null,"to":"Bo"}]}
SELECT ttt_import(text, NULL, NULL, '{"x_player": "a", "o_player": "b"}', NULL, 'replace') FROM odd;
--> Stored 0 games and rejected 0. 0 new, 0 known already, 1 unfinished. This replaces an earlier version: 2 changed and 0 removed. Columns: game = game, x_player = a, o_player = b, moves = moves.
SELECT group_concat(x_player) FROM ttt_games;
--> Ada,Bo
SELECT ttt_import(text, NULL, NULL, NULL, NULL, 'yes') FROM odd;
--> error: ttt_import: if_similar is 'add' or 'replace', and not 'yes'
DELETE FROM ttt_games;

-- Of two long games, the question shows where they part.
CREATE TABLE long AS SELECT 'gomoku:A1 B1 A2 B2 C1 D1 C2 D2 E1 F1 E2 F2 G1 H1 G2 H2 I1 J1 I2 J2 ' AS start;
SELECT substr(ttt_import(printf('%sA9%s%sB9%s%sC9', start, char(10), start, char(10), start)), 1, 8) FROM long;
--> Stored 3
SELECT ttt_import(printf('%sA9%s%sB9%s%sD9', start, char(10), start, char(10), start)) FROM long;
--> error: ttt_import: nothing was stored, because the log resembles 3 stored games (234 to 236). Game 236, moves: from '...E1 F1 E2 F2 G1 H1 G2 H2 I1 J1 I2 J2 C9' to '...E1 F1 E2 F2 G1 H1 G2 H2 I1 J1 I2 J2 D9'. Replacing them would change 1 and remove 0, and adding the log would store 3 more: give 'replace' or 'add' as if_similar
DELETE FROM ttt_games;

-- Another numbering is asked about. It then replaces the first reading, even where it rejects a game.
SELECT ttt_import(replace('game,moves~1,1 2~2,2 3 4~3,5 8~4,9 1', '~', char(10)), 'from1');
--> Stored 4 games and rejected 0. 4 new, 0 known already, 4 unfinished. Found no names of players. Columns: game = game, moves = moves.
SELECT ttt_import(replace('game,moves~1,1 2~2,2 3 4~3,5 8~4,9 1', '~', char(10)), 'from0');
--> error: ttt_import: nothing was stored, because the log has the records of 4 stored games (237 to 240), which were read in another way. Game 237, moves: from 'A1 B1' to 'B1 C1'. Game 238, moves: from 'B1 C1 A2' to 'C1 A2 B2'. Game 239, moves: from 'B2 B3' to 'C2 C3'. Replacing them would change 3 and remove 1, and adding the log would store 3 more: give 'replace' or 'add' as if_similar
SELECT ttt_import(replace('game,moves~1,1 2~2,2 3 4~3,5 8~4,9 1', '~', char(10)), 'from0', NULL, NULL, NULL, 'replace');
--> Stored 0 games and rejected 1 (line 5, ply 1: 9 is off the board: 'from0' runs from 0 to 8 (game 4)). 0 new, 0 known already, 3 unfinished. This replaces an earlier version: 3 changed and 1 removed. Columns: game = game, moves = moves.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B1 C1 ?, C1 A2 B2 ?, C2 C3 ?
DELETE FROM ttt_games;
SELECT ttt_import(replace('game,ply,cell~1,1,1~1,2,2~2,1,3~2,2,4~3,1,5~4,1,9', '~', char(10)), 'from1');
--> Stored 4 games and rejected 0. 4 new, 0 known already, 4 unfinished. Found no names of players. Columns: game = game, order = ply, cell = cell.
SELECT ttt_import(replace('game,ply,cell~1,1,1~1,2,2~2,1,3~2,2,4~3,1,5~4,1,9', '~', char(10)), 'from0');
--> error: ttt_import: nothing was stored, because the log has the records of 4 stored games (241 to 244), which were read in another way. Game 241, moves: from 'A1 B1' to 'B1 C1'. Game 242, moves: from 'C1 A2' to 'A2 B2'. Game 243, moves: from 'B2' to 'C2'. Replacing them would change 3 and remove 1, and adding the log would store 3 more: give 'replace' or 'add' as if_similar
SELECT ttt_import(replace('game,ply,cell~1,1,1~1,2,2~2,1,3~2,2,4~3,1,5~4,1,9', '~', char(10)), 'from0', NULL, NULL, NULL, 'replace');
--> Stored 0 games and rejected 1 (line 7, ply 1: 9 is off the board: 'from0' runs from 0 to 8 (game 4)). 0 new, 0 known already, 3 unfinished. This replaces an earlier version: 3 changed and 1 removed. Columns: game = game, order = ply, cell = cell.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B1 C1 ?, A2 B2 ?, C2 ?
DELETE FROM ttt_games;

-- An arena's log is read for each kind of game.
SELECT ttt_import(replace('game,game_name,moves~1,TicTacToe,B2 A1~1,Connect4,D6 D5~2,TicTacToe,C3 A1~2,Connect4,C6 D6', '~', char(10)));
--> Stored 2 games and rejected 2 (first at line 3, ply 1: it is a game of 'Connect4', and not of 3x3k3: give the rules to read it by (game 2)). 2 new, 0 known already, 2 unfinished. Games of other kinds: 2 of 'Connect4'. Found no names of players. Columns: game = game, moves = moves, game_type = game_name.
SELECT ttt_import(replace('game,game_name,moves~1,TicTacToe,B2 A1~1,Connect4,D6 D5~2,TicTacToe,C3 A1~2,Connect4,C6 D6', '~', char(10)), NULL, 'connect4');
--> Stored 2 games and rejected 2 (first at line 2, ply 1: it is a game of 'TicTacToe', and not of 7x6k4+gravity: give the rules to read it by (game 1)). 2 new, 0 known already, 2 unfinished. Games of other kinds: 2 of 'TicTacToe'. Found no names of players. Columns: game = game, moves = moves, game_type = game_name.
SELECT ttt_import(replace('game,game_name,moves~1,TicTacToe,B2 A1~1,Connect4,D6 D5~2,TicTacToe,C3 A1~2,Connect4,C6 D6', '~', char(10)));
--> Stored 0 games and rejected 2 (first at line 3, ply 1: it is a game of 'Connect4', and not of 3x3k3: give the rules to read it by (game 2)). 0 new, 2 known already, 2 unfinished. Games of other kinds: 2 of 'Connect4'. Found no names of players. Columns: game = game, moves = moves, game_type = game_name.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B2 A1 ?, C3 A1 ?, 7x6k4+gravity:D6 D5 ?, 7x6k4+gravity:C6 D6 ?
DELETE FROM ttt_games;
SELECT ttt_import(replace('game,game_name,moves~1,TicTacToe,B2 A1~1,Connect4,D6 D5~2,TicTacToe,C3 A1~2,Connect4,C6 D6', '~', char(10)), NULL, NULL, NULL, 'arena');
--> Stored 2 games and rejected 2 (first at line 3, ply 1: it is a game of 'Connect4', and not of 3x3k3: give the rules to read it by (game 2)). 2 new, 0 known already, 2 unfinished. Games of other kinds: 2 of 'Connect4'. Found no names of players. Columns: game = game, moves = moves, game_type = game_name.
SELECT ttt_import(replace('game,game_name,moves~1,TicTacToe,B2 A1~1,Connect4,D6 D5~2,TicTacToe,C3 A1~2,Connect4,C6 D6', '~', char(10)), NULL, 'connect4', NULL, 'arena');
--> Stored 2 games and rejected 2 (first at line 2, ply 1: it is a game of 'TicTacToe', and not of 7x6k4+gravity: give the rules to read it by (game 1)). 2 new, 0 known already, 2 unfinished. Games of other kinds: 2 of 'TicTacToe'. Found no names of players. Columns: game = game, moves = moves, game_type = game_name.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B2 A1 ?, C3 A1 ?, 7x6k4+gravity:D6 D5 ?, 7x6k4+gravity:C6 D6 ?
DELETE FROM ttt_games;

-- A pile of files with one game each.
CREATE TABLE file(text);
INSERT INTO file VALUES ('(;PB[a]RE[B+R];B[hh])'), ('(;PB[a]RE[B+R];B[hh])'), ('(;PB[a];B[hh])'), ('(;PB[a];B[hh];W[aa])');
BEGIN;
SELECT substr(ttt_import(text, NULL, NULL, NULL, '*'), 1, 8) FROM file;
--> Stored 1
--> Stored 1
--> Stored 1
--> Stored 1
COMMIT;
BEGIN;
SELECT substr(ttt_import(text, NULL, NULL, NULL, '*'), 1, 8) FROM file ORDER BY rowid DESC;
--> Stored 0
--> Stored 0
--> Stored 0
--> Stored 0
COMMIT;
BEGIN;
SELECT substr(ttt_import(text, NULL, NULL, NULL, '*'), 1, 8) FROM file LIMIT 1;
--> Stored 0
COMMIT;
SELECT count(*) FROM ttt_games;
--> 4

-- Among many logs, the marks find the right one.
DELETE FROM ttt_games;
CREATE TABLE run AS
WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i < 1199)
SELECT i / 100 AS log, i % 100 AS id, ttt_continue('', 'random', 'random', 1000 + i) AS moves FROM n;
SELECT count(ttt_import(text)) FROM (SELECT 'id,moves' || group_concat(char(10) || id || ',' || moves, '') AS text FROM run GROUP BY log);
--> 12
SELECT json_extract(ttt_inspect('id,moves' || group_concat(char(10) || id || ',' || moves, '')), '$.known')
FROM run WHERE log = 1 AND id = 50;
--> 1
SELECT json_extract(ttt_inspect('moves' || group_concat(char(10) || moves, '')), '$.similar.games', '$.similar.removed')
FROM run WHERE log = 2 AND id BETWEEN 40 AND 45;
--> [100,94]
SELECT json_extract(ttt_inspect('moves' || group_concat(char(10) || moves, '')), '$.similar.games', '$.similar.removed')
FROM (SELECT moves FROM run WHERE log = 3 AND id < 80 ORDER BY moves);
--> [100,20]

-- The logs 0, 1 and 2 have eight games, two and one. Each of those games is also in two later logs,
-- under the same id and beside others.
DELETE FROM ttt_games;
CREATE TABLE pile(pile, id, moves);
INSERT INTO pile SELECT 0, id, moves FROM run WHERE log = 0 AND id < 8;
INSERT INTO pile SELECT 1, id + 10, moves FROM run WHERE log = 1 AND id < 2;
INSERT INTO pile SELECT 2, id + 20, moves FROM run WHERE log = 2 AND id < 1;
INSERT INTO pile SELECT 100 * (copy.id + 1) + own.id, own.id, own.moves FROM pile AS own, pile AS copy WHERE copy.pile = 1;
INSERT INTO pile SELECT pile, id + 1, ttt_continue('', 'random', 'random', pile) FROM pile WHERE pile > 2;
INSERT INTO pile SELECT pile, id - 1, ttt_continue('', 'random', 'random', -pile) FROM pile WHERE pile % 100 = 11 AND id = 11;
SELECT count(ttt_import(text, NULL, NULL, NULL, 'pile ' || pile))
FROM (SELECT pile, 'id,moves' || group_concat(char(10) || id || ',' || moves, '') AS text FROM pile GROUP BY pile);
--> 25
-- The first is sorted, loses its ids, and has a game corrected.
SELECT json_extract(ttt_inspect('moves' || group_concat(char(10) || iif(id = 3, 'A1 B1 A2 B2 A3', moves), '')), '$.similar.games')
FROM (SELECT * FROM pile WHERE pile = 0 ORDER BY moves);
--> 8
-- The others grow.
SELECT json_extract(ttt_inspect('id,moves' || group_concat(char(10) || id || ',' || moves, '')
  || char(10) || (max(id) + 1) || ',A1 B1 A2 B2 A3'), '$.known', '$.new')
FROM pile WHERE pile IN (1, 2) GROUP BY pile;
--> [2,1]
--> [1,1]

-- A log whose first game differs from that of an earlier one is still compared with it.
DELETE FROM ttt_games;
CREATE VIEW first_corrected AS
  SELECT log, 'id,moves' || group_concat(char(10) || id || ',' || iif(id = 0, 'A1 B1 A2 B2 A3', moves), '') AS text
  FROM run WHERE (log = 4 AND id < 6) OR (log = 5 AND id < 2) GROUP BY log;
SELECT count(ttt_import(text)) FROM (
  SELECT 'id,moves' || group_concat(char(10) || id || ',' || moves, '') AS text FROM run WHERE id < iif(log = 5, 2, 6) GROUP BY log);
--> 12
SELECT json_extract(ttt_inspect(text), '$.similar.games', '$.similar.changed') FROM first_corrected WHERE log = 4;
--> [6,1]
DELETE FROM ttt_games WHERE moves = (SELECT moves FROM run WHERE log = 5 AND id = 0);
SELECT json_extract(ttt_inspect(text), '$.known', '$.new') FROM first_corrected WHERE log = 5;
--> [1,1]
SELECT ttt_import('5 1 9 2 3 7 6', 'from1') LIKE 'Stored 1 %';
--> 1
SELECT json_extract(ttt_inspect('5 1 9 2 3 7 6', 'keypad'), '$.similar.is_reread');
--> 1

-- A result without moves is the start of any game, so it takes more for the game to be that one.
DELETE FROM ttt_games;
SELECT ttt_import(replace('id,x_player,o_player,winner,room~1,Ada,Bo,X,hall', '~', char(10))) LIKE 'Stored 1 %';
--> 1
SELECT json_extract(ttt_inspect(replace('id,x_player,o_player,winner,room,moves~1,Ada,Bo,X,' || column1 || ',A1 B1 A2 B2 A3', '~', char(10))), '$.updated', '$.new')
FROM (VALUES ('hall'), ('attic'));
--> [1,0]
--> [0,1]

-- Two logs are joined, of which the second is too short for a run.
DELETE FROM ttt_games;
CREATE TABLE part AS SELECT log, group_concat(char(10) || moves, '') AS lines FROM run WHERE id < iif(log = 0, 25, 5) GROUP BY log;
SELECT count(ttt_import('moves' || lines)) FROM part;
--> 12
SELECT count(*), sum(json_extract(ttt_inspect('moves' || first.lines || second.lines), '$.new'))
FROM part AS first, part AS second WHERE first.log = 0 AND second.log > 0;
--> 11|0

-- An unfinished game goes on in the middle of a log that has nothing else in common with its own.
SELECT ttt_import('id,moves' || char(10) || '1004,' || substr(moves, 1, 8)) LIKE 'Stored 1 %' FROM run WHERE log = 7 AND id = 54;
--> 1
SELECT json_extract(ttt_inspect('id,moves' || group_concat(char(10) || (950 + id) || ',' || moves, '')), '$.updated', '$.new')
FROM run WHERE log = 7 AND id BETWEEN 50 AND 58;
--> [1,8]

-- A log that is an earlier one in another order does not also continue a game of a third.
DELETE FROM ttt_games;
SELECT substr(s, 1, instr(s, ' Found')) FROM (
  SELECT ttt_import(replace(column1, '~', char(10))) AS s
  FROM (VALUES ('moves~A1 B1'), ('moves~B2 A1 B1 A2 B3~A1 B1 A2 B2 A3'), ('moves~A1 B1 A2 B2 A3~B2 A1 B1 A2 B3')) LIMIT 3 OFFSET 0);
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished.
--> Stored 2 games and rejected 0. 2 new, 0 known already, 0 unfinished.
--> Stored 0 games and rejected 0. 0 new, 2 known already, 0 unfinished.
