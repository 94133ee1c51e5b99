-- An import stores a game once. ~ stands for a line end.
.nullvalue NULL
CREATE TABLE log(name PRIMARY KEY, text);
INSERT INTO log VALUES
  ('ids', 'id,x,o,moves,winner,month~1,Ada,Bo,B2 A1,,May~2,Bo,Ada,A1,Bo,May~2,Bo,Ada,A1,Bo,May'),
  ('ids grown', 'month,id,x,o,moves,winner~May,3,Cy,Bo,C3,~May,2,Bo,Ada,A1,Bo~May,2,Bo,Ada,A1,Bo~May,1,Ada,Bo,B2 A1 C3,draw'),
  ('ids in June', 'id,x,o,moves,winner,month~1,Ada,Bo,B2 A1,,June'),
  ('moves', 'game,player,cell~1,Ada,B2'),
  ('moves refused', 'game,player,cell~1,Ada,B2~1,Bo,B2'),
  ('moves grown', 'game,player,cell~1,Ada,B2~1,Bo,B2~1,Bo,A1'),
  ('moves of others', 'game,player,cell~1,Cy,B2~1,Di,A1'),
  ('one', 'B2 A1'), ('two', 'B2 A1~B2 A1'), ('three', 'B2 A1~B2 A1~C3'), ('other', 'B2 A1~C3'),
  ('cut off', '{"moves": "A1"}~{"moves": "A2"}~{"mo'),
  ('whole', '{"moves": "A1"}~{"moves": "A2"}~{"moves": "A3"}'),
  ('plies', 'ply,cell~1,A1~2,A2~1,B1'), ('plies grown', 'ply,cell~1,A1~2,A2~1,B1~2,B2~1,C1');
UPDATE log SET text = replace(text, '~', char(10));

-- With ids: equal games in one log are kept, and a game that has grown is brought up to date.
SELECT ttt_import(text) FROM log WHERE name = 'ids';
--> Stored 3 games and rejected 0. 3 new, 0 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT ttt_import(text) FROM log WHERE name = 'ids';
--> Stored 0 games and rejected 0. 0 new, 3 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT ttt_import(text) FROM log WHERE name = 'ids grown';
--> Stored 1 game and rejected 0. 1 new, 3 known already (1 brought up to date), 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT ttt_import(text) FROM log WHERE name = 'ids';
--> Stored 0 games and rejected 0. 0 new, 3 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT ttt_import(text) FROM log WHERE name = 'ids in June';
--> Stored 0 games and rejected 0. 0 new, 1 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT id, moves, resigned, winner, json_extract(fields, '$.month') FROM ttt_games JOIN ttt_logged ON game = id;
--> 1|B2 A1 C3|draw|draw|May
--> 2|A1|O|X|May
--> 3|A1|O|X|May
--> 4|C3|NULL|NULL|May

-- A game that was deleted is stored again, and one whose player was renamed is not.
DELETE FROM ttt_games WHERE id = 2;
UPDATE ttt_games SET x_player = 'Bob' WHERE id = 3;
SELECT ttt_import(text) FROM log WHERE name = 'ids';
--> Stored 1 game and rejected 0. 1 new, 2 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
DELETE FROM ttt_games;
SELECT count(*) FROM ttt_logged;
--> 0

SELECT ttt_import(text) FROM log WHERE name = 'moves';
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished. Columns: game = game, mover = player, cell = cell.
SELECT ttt_import(text) FROM log WHERE name = 'moves refused';
--> Stored 0 games and rejected 0. 0 new, 1 known already (1 brought up to date), 1 unfinished. Columns: game = game, mover = player, cell = cell.
SELECT ttt_import(text) FROM log WHERE name = 'moves grown';
--> Stored 0 games and rejected 0. 0 new, 1 known already (1 brought up to date), 1 unfinished. Columns: game = game, mover = player, cell = cell.
SELECT ttt_import(text) FROM log WHERE name = 'moves of others';
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished. Columns: game = game, mover = player, cell = cell.
SELECT x_player, o_player, moves, o_refused FROM ttt_games JOIN ttt_logged ON game = id;
--> Ada|Bo|B2 A1|1
--> Cy|Di|B2 A1|0

-- Without ids, a game's key is its place.
SELECT ttt_import(text) FROM log WHERE name = 'one';
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished. Found no names of players. Columns: moves = column1.
SELECT ttt_import(text) FROM log WHERE name = 'one';
--> Stored 0 games and rejected 0. 0 new, 1 known already, 1 unfinished. Found no names of players. Columns: moves = column1.
SELECT ttt_import(text) FROM log WHERE name = 'two';
--> Stored 1 game and rejected 0. 1 new, 1 known already, 2 unfinished. Found no names of players. Columns: moves = column1.
DELETE FROM ttt_games;
SELECT ttt_import(text) FROM log WHERE name = 'three';
--> Stored 3 games and rejected 0. 3 new, 0 known already, 3 unfinished. Found no names of players. Columns: moves = column1.
SELECT ttt_import(text) FROM log WHERE name = 'three';
--> Stored 0 games and rejected 0. 0 new, 3 known already, 3 unfinished. Found no names of players. Columns: moves = column1.
DELETE FROM ttt_games;
SELECT ttt_import(text) FROM log WHERE name = 'other';
--> Stored 2 games and rejected 0. 2 new, 0 known already, 2 unfinished. Found no names of players. Columns: moves = column1.
SELECT ttt_import(text) FROM log WHERE name = 'cut off';
--> Stored 2 games and rejected 1 (line 3, ply 1: malformed JSON (game 3)). 2 new, 0 known already, 2 unfinished. Found no names of players. Columns: moves = moves.
SELECT ttt_import(text) FROM log WHERE name = 'whole';
--> Stored 1 game and rejected 0. 1 new, 2 known already, 3 unfinished. Found no names of players. Columns: moves = moves.
SELECT ttt_import(text) FROM log WHERE name = 'plies';
--> Stored 2 games and rejected 0. 2 new, 0 known already, 2 unfinished. Found no names of players. Columns: order = ply, cell = cell.
SELECT ttt_import(text) FROM log WHERE name = 'plies grown';
--> Stored 1 game and rejected 0. 1 new, 2 known already (1 brought up to date), 3 unfinished. Found no names of players. Columns: order = ply, cell = cell.

-- A game's row follows its id, and goes with an archived season.
DELETE FROM ttt_games;
SELECT ttt_import(text) FROM log WHERE name = 'three';
--> Stored 3 games and rejected 0. 3 new, 0 known already, 3 unfinished. Found no names of players. Columns: moves = column1.
UPDATE ttt_games SET id = 1 WHERE moves = 'C3';
ALTER TABLE ttt_games RENAME TO season1;
SELECT ttt_new_game() NOT NULL;
--> 1
SELECT id, (SELECT count(*) FROM ttt_logged), (SELECT group_concat(game) FROM season1_logged) FROM ttt_games;
--> 1|0|1,21,22
SELECT ttt_import(text) FROM log WHERE name = 'three';
--> Stored 3 games and rejected 0. 3 new, 0 known already, 3 unfinished. Found no names of players. Columns: moves = column1.
DROP TABLE ttt_games;
SELECT ttt_init();
--> 5
SELECT count(*) FROM ttt_logged;
--> 0
DROP TABLE ttt_logged;
DROP TRIGGER ttt_games_logged_delete;
CREATE TABLE ttt_logged(note);
SELECT ttt_init();
--> error: ttt_init: ttt_logged is not ttt's table, so rename it: no such column: game
DROP TABLE ttt_logged;

-- What the line tells.
SELECT ttt_import(CAST('x,o,moves,result' || char(10) || 'Zo' || x'eb' || ',Bo,B2,crash' AS BLOB));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 1 unfinished. Results not understood: 'crash'. The file is not UTF-8, and was read as Windows-1252. Columns: x_player = x, o_player = o, moves = moves, winner = result.

-- The wrong settings store nothing.
DELETE FROM ttt_games;
SELECT ttt_import('moves' || char(10) || 'A6 B6 A5 B5 A4 B4 A3' || char(10) || 'C6 B6 C5 B5 C4 B4 C3', NULL, 'gomoku');
--> error: ttt_import: nothing was stored: the log fits other settings far better: of 2 games tried, 0 end on the board, but 2 do under the rules 'connect4'
SELECT ttt_import('moves' || char(10) || '1 4 2 5 3' || char(10) || '4 1 5 2 6', 'from0');
--> error: ttt_import: nothing was stored: the log fits other settings far better: of 2 games tried, 0 end on the board, but 2 do under the numbering 'from1' or 'down1' or 'keypad'
SELECT ttt_import(replace('B2 A1~B2 B2~C3 C3', '~', char(10)));
--> error: ttt_import: nothing was stored, because the file has no header and most of its lines are not legal games, so the rest may be misread: line 2, ply 2: B2 is taken by X (game 2)
SELECT count(*) FROM ttt_games;
--> 0
