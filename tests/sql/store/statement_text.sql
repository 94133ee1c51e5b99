-- ttt reads the running statement as SQLite does, for its conflict mode and its schema.
SELECT ttt_init() > 0;
--> 1
INSERT INTO ttt_games(moves) VALUES ('');
ATTACH ':memory:' AS club;
ATTACH ':memory:' AS "o'clock";
UPDATE 'club'.ttt_cells SET mark = 'X' WHERE game = 1 AND cell = 5;
--> error: ttt_cells: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
UPDATE 'o''clock' /* . */ . 'TTT_cells' SET mark = 'X' WHERE game = 1 AND cell = 5;
--> error: ttt_cells: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
UPDATE 'main'.[ttt_cells] SET mark = 'X' WHERE game = 1 AND cell = 5 AND 'club.ttt_cells' <> '';

-- Only the completed row breaks this index.
CREATE UNIQUE INDEX one_of_each ON ttt_games(moves);
.output statements.sql
SELECT column1 || 'INSERT OR FAIL INTO ttt_games(moves) VALUES (''b2'');'
FROM (VALUES
  (iif(sqlite_version() GLOB '3.35.*', '', '/**/' || char(65279))), -- a space from 3.36 on
  ('WITH "insert"([into]) AS (VALUES (:update)), a$insert AS (SELECT 1) '),
  ('WITH t AS (VALUES (1)' || replace(hex(zeroblob(2000)), '00', ', (1)') || ') '));
.output
.read statements.sql
--> error: ttt_games: UNIQUE constraint failed: ttt_games.moves
--> error: ttt_games: UNIQUE constraint failed: ttt_games.moves
--> error: ttt_games: UNIQUE constraint failed: ttt_games.moves
SELECT moves FROM ttt_games;
--> B2
