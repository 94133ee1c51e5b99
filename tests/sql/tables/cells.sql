-- Moving through ttt_cells.
.nullvalue NULL

-- With no store there are no rows, and looking creates nothing.
SELECT count(*), (SELECT count(*) FROM sqlite_schema) FROM ttt_cells;
--> 0|0

SELECT ttt_init();
--> 5
INSERT INTO ttt_games(o_strategy) VALUES ('classic'), (NULL);
UPDATE ttt_cells SET mark = 'x' WHERE game = 1 AND name = 'b2';
SELECT changes(), moves, board, turn FROM ttt_games WHERE id = 1;
--> 1|B2 A1|O...X....|X
SELECT * FROM ttt_cells WHERE game = 1 AND (mark IN ('x', 'o') OR cell = 6);
--> 1|1|A1|1|1|O|2|0
--> 1|5|B2|2|2|X|1|0
--> 1|6|C2|2|3|NULL|NULL|0

-- Refusals change nothing, inside a transaction too.
BEGIN;
UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A1';
--> error: ttt_cells: A1 is taken by O
UPDATE ttt_cells SET mark = 'O' WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: it is X's turn, not O's
UPDATE ttt_cells SET mark = 'Z' WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: 'Z' is not a symbol: use 'X' or 'O'
UPDATE ttt_cells SET mark = NULL WHERE game = 1 AND name = 'A1';
--> error: ttt_cells: only a person's latest move, B2, can be taken back
UPDATE ttt_cells SET mark = 'X', game = 2 WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: only a mark can be changed
UPDATE ttt_cells SET mark = 'X', game = 9 WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: only a mark can be changed
UPDATE ttt_cells SET mark = 'X', name = 'C2' WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: only a mark can be changed
UPDATE ttt_cells SET mark = 'X', rowid = 1 WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: only a mark can be changed
INSERT INTO ttt_cells(game, name, mark) VALUES (1, 'C3', 'X');
--> error: ttt_cells: rows cannot be inserted or deleted: UPDATE a mark, or change ttt_games
DELETE FROM ttt_cells WHERE game = 1;
--> error: ttt_cells: rows cannot be inserted or deleted: UPDATE a mark, or change ttt_games
UPDATE OR IGNORE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A1';
SELECT changes();
--> 0

-- A statement makes one move, in every conflict mode and under UPDATE ... FROM.
UPDATE ttt_cells SET mark = 'X' WHERE name = 'A1';
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
UPDATE OR IGNORE ttt_cells SET mark = 'X' WHERE name = 'A1';
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
UPDATE OR FAIL ttt_cells SET mark = 'X' WHERE name = 'C3';
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
UPDATE ttt_cells SET mark = 'X' WHERE (game = 1 AND cell = 9) OR (game = 2 AND cell = 8);
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
UPDATE ttt_cells SET mark = 'X' FROM (VALUES (1), (2)) AS chosen WHERE game = chosen.column1 AND cell = 9;
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
UPDATE ttt_cells SET mark = 'X' FROM (VALUES ('X')) WHERE (game = 1 AND cell = 9) OR (game = 2 AND cell = 8);
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
COMMIT;
SELECT id, moves FROM ttt_games;
--> 1|B2 A1
--> 2|

-- The first row's move is put back, with its time, when a second row arrives.
UPDATE ttt_games SET updated_at = 'long ago';
BEGIN;
UPDATE OR IGNORE ttt_cells SET mark = 'X', winning = 0 FROM (VALUES (1)) WHERE name = 'C3';
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
COMMIT;
SELECT moves, updated_at FROM ttt_games;
--> B2 A1|long ago
--> |long ago

-- The move may come from a join, a subquery on ttt_cells itself, or a trigger.
UPDATE ttt_cells SET mark = turn FROM ttt_games WHERE id = 2 AND game = id AND cell = ttt_best_move(board, turn);
UPDATE ttt_cells SET mark = 'O'
WHERE rowid = (SELECT max(rowid) FROM ttt_cells WHERE game = 2 AND mark IS NULL);
CREATE TABLE request(name, mark);
CREATE TRIGGER obey AFTER INSERT ON request BEGIN
  UPDATE ttt_cells SET mark = NEW.mark WHERE game = 2 AND name = NEW.name;
END;
INSERT INTO request VALUES ('C1', 'X'), ('B1', 'O');
SELECT moves FROM ttt_games WHERE id = 2;
--> A1 C3 C1 B1

-- game_moves makes a move conditional on what the client last saw.
UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3' AND game_moves = '';
SELECT changes();
--> 0
UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3' AND game_moves = 'B2 A1';
SELECT moves FROM ttt_games WHERE id = 1;
--> B2 A1 C3 C1

-- Taking a move back takes the computer's reply along.
UPDATE ttt_cells SET mark = '' WHERE game = 1 AND name = 'C3';
SELECT moves, board, turn FROM ttt_games WHERE id = 1;
--> B2 A1|O...X....|X

-- Any id works.
INSERT INTO ttt_games(id, moves) VALUES (9223372036854775807, 'A1 A2 B1 B2'), (-9223372036854775808, ''), (-1, '');
UPDATE ttt_cells SET mark = 'X' WHERE game = 9223372036854775807 AND name = 'C1';
SELECT group_concat(name, ' ') FROM ttt_cells WHERE winning;
--> A1 B1 C1
SELECT count(DISTINCT rowid), count(*) FROM ttt_cells;
--> 45|45
UPDATE ttt_cells SET mark = 'O' WHERE game = 9223372036854775807 AND name = 'C2';
--> error: ttt_cells: the game is over: X won

-- One game is found by its key: a scan would trip over the damaged row.
DROP TRIGGER ttt_games_check_update;
DROP TRIGGER ttt_games_derive_update;
UPDATE ttt_games SET moves = 'B2 B2' WHERE id = -1;
SELECT count(*) FROM ttt_cells;
--> error: ttt_cells: game -1 is damaged: ply 2: B2 is taken by X
SELECT count(*) FROM ttt_games JOIN ttt_cells ON game = id WHERE id > 0;
--> 27
SELECT count(*) FROM ttt_cells WHERE game IN ('1', 2.0, 2.5, NULL);
--> 18

-- A winning move that is run again does not take the win back.
INSERT INTO ttt_games(id, moves) VALUES (900, 'A1 A2 B1 B2');
UPDATE ttt_cells SET mark = (SELECT turn FROM ttt_games WHERE id = 900) WHERE game = 900 AND name = 'C1';
UPDATE ttt_cells SET mark = (SELECT turn FROM ttt_games WHERE id = 900) WHERE game = 900 AND name = 'C1';
--> error: ttt_cells: the game is over, so NULL is not a move: to take the last one back, write ''
SELECT winner FROM ttt_games WHERE id = 900;
--> X
UPDATE ttt_cells SET mark = '' WHERE game = 900 AND name = 'C1';
SELECT moves FROM ttt_games WHERE id = 900;
--> A1 A2 B1 B2

-- No table passes main's games off as those of an attached file, which may still keep a copy.
ATTACH ':memory:' AS guest;
SELECT * FROM guest.ttt_scoreboard;
--> error: ttt_scoreboard: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
SELECT count(*) FROM ttt_games, "guest" . [ttt_ratings];
--> error: ttt_ratings: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
SELECT count(*) FROM guest.ttt_cells;
--> error: ttt_cells: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
CREATE TABLE guest.ttt_scoreboard AS SELECT * FROM ttt_scoreboard('[900]');
INSERT INTO guest.ttt_scoreboard SELECT * FROM main.ttt_scoreboard('[900]');
SELECT count(*) FROM guest.ttt_scoreboard;
--> 2
