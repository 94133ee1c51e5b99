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
-- One game is corrected, and an older copy does not take that back.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. Corrected 1: game 6 from line 8.
INSERT INTO pick VALUES (0, 1, 15);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 15 known already, 0 unfinished. This is an older copy, so the store keeps its own version of the 1 that differ.
SELECT count(*), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Half of its games agree, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because this may be a version of the earlier log 'log 1' (games 1 to 20) or another log: 10 of their games agree and 10 differ. If it is the same, give 'log 1' as its source. If it is another, give it a new name as its source
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 01') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 01') AS s FROM log LIMIT 1 OFFSET 0);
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
-- One game is corrected, and an older copy does not take that back.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. Corrected 1: game 86 from line 55.
INSERT INTO pick VALUES (0, 1, 15);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 15 known already, 0 unfinished. This is an older copy, so the store keeps its own version of the 1 that differ.
SELECT count(*), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Half of its games agree, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because this may be a version of the earlier log 'log 5' (games 81 to 100) or another log: 10 of their games agree and 10 differ. If it is the same, give 'log 5' as its source. If it is another, give it a new name as its source
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 11') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 11') AS s FROM log LIMIT 1 OFFSET 0);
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
-- One game is corrected, and an older copy does not take that back.
INSERT INTO pick VALUES (0, 1, 20);
UPDATE chosen SET moves = 'A1 B1 A2 B2 A3' WHERE id = 7;
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 19 known already, 0 unfinished. Corrected 1: game 166 from line 8.
INSERT INTO pick VALUES (0, 1, 15);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 0 games and rejected 0. 0 new, 15 known already, 0 unfinished. This is an older copy, so the store keeps its own version of the 1 that differ.
SELECT count(*), sum(moves = 'A1 B1 A2 B2 A3') FROM ttt_games;
--> 20|1
-- Another log, with two games equal by chance.
INSERT INTO pick VALUES (1, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
-- Half of its games agree, so only the caller can tell.
INSERT INTO pick VALUES (2, 1, 20);
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text) AS s FROM log LIMIT 1 OFFSET 0);
--> error: ttt_import: nothing was stored, because this may be a version of the earlier log 'log 9' (games 161 to 180) or another log: 10 of their games agree and 10 differ. If it is the same, give 'log 9' as its source. If it is another, give it a new name as its source
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 00') AS s FROM log LIMIT 1 OFFSET 0);
--> Stored 20 games and rejected 0. 20 new, 0 known already, 0 unfinished.
SELECT substr(s, 1, instr(s, ' Columns')) FROM (SELECT ttt_import(text, NULL, NULL, NULL, 'third 00') AS s FROM log LIMIT 1 OFFSET 0);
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

-- Too small to tell: Bo keeps the win.
SELECT ttt_import(replace('game,x_player,o_player,moves,winner~1,Ada,Bo,A1 B1,O', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Columns: game = game, x_player = x_player, o_player = o_player, moves = moves, winner = winner.
SELECT ttt_import(replace('game,x_player,o_player,moves,winner~1,Ada,Bo,A1 B1 A2 B2 A3,X', '~', char(10)));
--> error: ttt_import: nothing was stored, because this may be a version of the earlier log 'log 13' (games 223 to 223) or another log: 0 of their games agree and 1 differ. If it is the same, give 'log 13' as its source. If it is another, give it a new name as its source
SELECT ttt_import(replace('game,x_player,o_player,moves,winner~1,Ada,Bo,A1 B1 A2 B2 A3,X', '~', char(10)), NULL, NULL, NULL, 'Tuesday');
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Columns: game = game, x_player = x_player, o_player = o_player, moves = moves, winner = winner.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> A1 B1 O, A1 B1 A2 B2 A3 X
DELETE FROM ttt_games;

-- Too much alike to tell.
SELECT ttt_import(replace('game,moves~1,B2 A1~2,B2 A1~3,B2 A1', '~', char(10)));
--> Stored 3 games and rejected 0. 3 new, 0 known already, 3 unfinished. Found no names of players. Columns: game = game, moves = moves.
SELECT ttt_import(replace('game,moves~1,B2 A1~2,B2 A1~3,B2 A1', '~', char(10)));
--> error: ttt_import: nothing was stored, because this may be a version of the earlier log 'log 15' (games 225 to 227) or another log: 3 of their games agree and 0 differ. If it is the same, give 'log 15' as its source. If it is another, give it a new name as its source
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B2 A1 ?, B2 A1 ?, B2 A1 ?
DELETE FROM ttt_games;

-- Another numbering replaces the first reading, even where it rejects a game.
SELECT ttt_import(replace('game,moves~1,1 2~2,2 3 4~3,5 8~4,9 1', '~', char(10)), 'from1');
--> Stored 4 games and rejected 0. 4 new, 0 known already, 4 unfinished. Found no names of players. Columns: game = game, moves = moves.
SELECT ttt_import(replace('game,moves~1,1 2~2,2 3 4~3,5 8~4,9 1', '~', char(10)), 'from0');
--> Stored 0 games and rejected 1 (line 5, ply 1: 9 is off the board: 'from0' runs from 0 to 8 (game 4); more of the games are legal under 'from1' or 'down1' or 'keypad'). 0 new, 0 known already, 3 unfinished. This reading replaces an earlier one: 3 changed and 1 removed. Columns: game = game, moves = moves.
SELECT group_concat(moves || ' ' || coalesce(winner, '?'), ', ') FROM ttt_games;
--> B1 C1 ?, C1 A2 B2 ?, C2 C3 ?
DELETE FROM ttt_games;
SELECT ttt_import(replace('game,ply,cell~1,1,1~1,2,2~2,1,3~2,2,4~3,1,5~4,1,9', '~', char(10)), 'from1');
--> Stored 4 games and rejected 0. 4 new, 0 known already, 4 unfinished. Found no names of players. Columns: game = game, order = ply, cell = cell.
SELECT ttt_import(replace('game,ply,cell~1,1,1~1,2,2~2,1,3~2,2,4~3,1,5~4,1,9', '~', char(10)), 'from0');
--> Stored 0 games and rejected 1 (line 7, ply 1: 9 is off the board: 'from0' runs from 0 to 8 (game 4); more of the games are legal under 'from1' or 'down1' or 'keypad'). 0 new, 0 known already, 3 unfinished. This reading replaces an earlier one: 3 changed and 1 removed. Columns: game = game, order = ply, cell = cell.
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

-- A copy with one more id column, then a part without it, and then the whole again.
DELETE FROM ttt_games;
SELECT substr(ttt_import(replace('game,moves~1,A1~2,A2~3,A3~4,B1', '~', char(10))), 1, 9);
--> Stored 4
SELECT substr(ttt_import(replace('game,run_id,moves~1,7,A1~2,7,A2~3,7,A3~4,7,B1', '~', char(10))), 1, 9);
--> Stored 0
SELECT substr(ttt_import(replace('game,moves~1,A1~2,A2~3,A3', '~', char(10))), 1, 9);
--> Stored 0
SELECT substr(ttt_import(replace('game,moves~1,A1~2,A2~3,A3~4,B1', '~', char(10))), 1, 9);
--> Stored 0
