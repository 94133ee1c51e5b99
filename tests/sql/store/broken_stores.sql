-- Stores that are newer, foreign or damaged. Each `.open` starts afresh.
.open :memory:
.load build/ttt
SELECT ttt_new_game() NOT NULL;
--> 1

-- Missing triggers and a missing format come back, and stale rows can be derived again.
DROP TRIGGER ttt_games_check_update;
DROP TRIGGER ttt_games_derive_update;
DROP TABLE ttt_meta;
UPDATE ttt_games SET moves = 'b2 a1';
UPDATE ttt_sheet SET C = 'X' WHERE row = 3;
SELECT ttt_plies(moves), board = ttt_board_at(moves) FROM ttt_games;
--> 4|1
UPDATE ttt_games SET moves = 'A1 A2 B1 B2 C1';
SELECT wins FROM ttt_scoreboard WHERE strategy IS NULL;
--> 1
BEGIN;
SELECT ttt_init();
--> 5
COMMIT;
SELECT count(*), (SELECT value FROM ttt_meta WHERE key = 'format') FROM sqlite_schema WHERE type = 'trigger';
--> 8|5
UPDATE ttt_games SET board = NULL, turn = NULL, winner = NULL;
SELECT board, winner FROM ttt_games;
--> XXXOO....|X

-- A damaged row is named, and can be corrected.
DROP TRIGGER ttt_games_check_update;
DROP TRIGGER ttt_games_derive_update;
UPDATE ttt_games SET moves = x'ff';
SELECT ttt_init(), ttt_show();
--> error: ttt_show: game 1 is damaged: ply 1: '�' is not a move
SELECT * FROM ttt_skill;
--> error: ttt_skill: game 1 is damaged: ply 1: '�' is not a move
UPDATE ttt_games SET moves = '' WHERE ttt_moves_error(moves) IS NOT NULL;
SELECT board FROM ttt_games;
--> .........

-- A user's triggers may ignore a write, or lead back to themselves.
CREATE TRIGGER deaf BEFORE INSERT ON ttt_games BEGIN SELECT RAISE(IGNORE); END;
SELECT ttt_rematch();
--> error: ttt_rematch: a trigger on ttt_games ignored the new game
CREATE TRIGGER endless AFTER UPDATE ON ttt_games BEGIN
  UPDATE ttt_cells SET mark = iif(mark IS NULL, 'X', NULL) WHERE game = NEW.id AND name = 'B2';
END;
SELECT ttt_play('B2');
--> error: ttt_play: ttt_cells: a view or trigger calls this recursively
SELECT quote(moves) FROM ttt_games;
--> ''

UPDATE ttt_meta SET value = 6 WHERE key = 'format';
SELECT ttt_new_game();
--> error: ttt_new_game: the games are stored in format 6, newer than this ttt's format 5: upgrade ttt
SELECT * FROM ttt_cells;
--> error: ttt_cells: the games are stored in format 6, newer than this ttt's format 5: upgrade ttt
SELECT * FROM ttt_scoreboard;
--> error: ttt_scoreboard: the games are stored in format 6, newer than this ttt's format 5: upgrade ttt
UPDATE ttt_meta SET value = 'new' WHERE key = 'format';
SELECT ttt_init();
--> error: ttt_init: the format in ttt_meta is not a version number

-- A copy has the columns but not the key.
CREATE TABLE copy AS SELECT * FROM ttt_games;
DROP TABLE ttt_meta;
DROP TABLE ttt_games;
ALTER TABLE copy RENAME TO ttt_games;
SELECT ttt_init();
--> error: ttt_init: ttt_games is not a store of games: id is not its INTEGER PRIMARY KEY

.open :memory:
.load build/ttt
CREATE TABLE note(text);
INSERT INTO note VALUES (ttt_new_game());
--> error: ttt_new_game: cannot create the store inside a statement that writes: run SELECT ttt_init() first
CREATE TABLE ttt_games(id INTEGER PRIMARY KEY, title);
SELECT ttt_init();
--> error: ttt_init: ttt_games is not a store of games: no such column: x_player
DROP TABLE ttt_games;
CREATE VIEW ttt_games AS SELECT * FROM ttt_cells;
SELECT * FROM ttt_games;
--> error: ttt_cells: ttt_games or ttt_meta is not an ordinary table, so this is not a store of games
DROP VIEW ttt_games;
CREATE TABLE ttt_meta(anything);
SELECT ttt_init();
--> error: ttt_init: cannot read ttt_meta: no such column: value
DROP TABLE ttt_meta;

-- The store is always main's, whatever TEMP calls its tables.
CREATE TEMP TABLE ttt_games(decoy);
SELECT ttt_new_game() NOT NULL, ttt_play('A1') NOT NULL;
--> 1|1
SELECT moves FROM main.ttt_games;
--> A1 B2
