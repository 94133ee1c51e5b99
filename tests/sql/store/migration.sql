-- A store in format 1 works as it is, and migrates with all that the user has added to it.
.open old.db
.load build/ttt
.read tests/fixtures/format1.sql
ALTER TABLE ttt_games ADD COLUMN note TEXT DEFAULT 'kept';
CREATE INDEX by_player ON ttt_games(x_player);
CREATE TABLE bet(game REFERENCES ttt_games ON DELETE CASCADE);
INSERT INTO bet VALUES (1), (2);
CREATE TRIGGER "skip ""bad"" games" BEFORE INSERT ON ttt_games
WHEN ttt_moves_error(NEW.moves) IS NOT NULL BEGIN SELECT RAISE(IGNORE); END;
CREATE TABLE before AS SELECT * FROM ttt_games;

-- Loading writes nothing, and a file that cannot be written stays as it is.
.open --readonly old.db
.load build/ttt
SELECT ttt_init(), ttt_resume(1) LIKE '%Your move (X).', (SELECT sum(games) FROM ttt_scoreboard);
--> 1|1|8
.open old.db
.load build/ttt
PRAGMA query_only = ON;
SELECT ttt_init();
--> 1
PRAGMA query_only = OFF;

-- Nor can it migrate inside a statement that writes, or outlast a ROLLBACK.
BEGIN;
CREATE TABLE picture(text);
INSERT INTO picture VALUES (ttt_new_game());
SELECT value FROM ttt_meta;
--> 1
SELECT ttt_new_game() NOT NULL;
--> 1
SELECT value FROM ttt_meta;
--> 5
ROLLBACK;
SELECT value FROM ttt_meta;
--> 1

PRAGMA foreign_keys = ON;
SELECT ttt_init();
--> 5
SELECT count(*) FROM (SELECT * FROM before INTERSECT SELECT * FROM ttt_games);
--> 4
SELECT name FROM sqlite_schema WHERE tbl_name = 'ttt_games' AND name NOT LIKE 'ttt%' ORDER BY 1;
--> by_player
--> skip "bad" games

-- The user's trigger still runs before ours, and the foreign key still holds.
INSERT INTO ttt_games(moves) VALUES ('A1 A1'), ('b2');
DELETE FROM ttt_games WHERE id = 1;
SELECT id, moves, note, (SELECT group_concat(game) FROM bet) FROM ttt_games WHERE id > 4;
--> 5|B2|kept|2

-- Archiving a season: the new table gets the triggers, and the old one keeps its rows.
ALTER TABLE ttt_games RENAME TO season1;
SELECT ttt_init();
--> 5
INSERT INTO ttt_games(moves) VALUES ('A1 A1');
--> error: ttt_games: ply 2: A1 is taken by X
INSERT INTO ttt_games(moves) VALUES ('a1');
SELECT moves, board, (SELECT count(*) FROM season1) FROM ttt_games;
--> A1|X........|4
