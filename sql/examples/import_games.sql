-- Imports a log with a row per game, and lists the rows that it rejects.
--   sqlite3 < sql/examples/import_games.sql
.bail on
.load build/ttt
SELECT 'store format', ttt_init();
--> store format|2

-- .import fills every column of its table, so the log goes into one of its own first.
DROP TABLE IF EXISTS import_staging;
.import --csv sql/examples/games.csv import_staging
CREATE TEMP TABLE header(columns CONSTRAINT
  "line 1 must be x_player,o_player,moves (no title above; commas, no spaces; LF or CRLF line ends)"
  CHECK (columns = 3));
INSERT INTO header SELECT count(*) FROM pragma_table_info('import_staging')
WHERE lower(name) IN ('x_player', 'o_player', 'moves');

-- This log numbers the cells from 1. Another numbering would give other games: check yours.
CREATE TEMP VIEW checked AS
SELECT rowid AS number, trim(x_player) AS x_player, trim(o_player) AS o_player, moves,
  iif(trim(coalesce(moves, '')) = '', 'no moves', ttt_moves_error(moves, 'from1')) AS reason
FROM import_staging
WHERE trim(x_player || coalesce(o_player, '') || coalesce(moves, '')) <> '';

INSERT INTO ttt_games(x_player, o_player, moves)
SELECT x_player, o_player, ttt_moves(moves, 'from1') FROM checked WHERE reason IS NULL;

SELECT 'rejected row ' || number, moves, reason FROM checked WHERE reason IS NOT NULL;
--> rejected row 7|9 5 9 1|ply 3: C3 is taken by X
--> rejected row 8|1 4 2 5 3 6|ply 6: the game is over: X won
--> rejected row 9|0 4 8|ply 1: 0 is off the board: 'from1' runs from 1 to 9
DROP TABLE import_staging;

SELECT id, x_player, o_player, moves, winner FROM ttt_games;
--> 1|minnow|pike|B2 B1 A1 C3 A2 C2 A3|X
--> 2|pike|minnow|A1 B2 C3 C1 A3 B3 A2|X
--> 3|minnow|trout|B2 A1 C3 C1 B1 B3 A2 C2 A3|draw
--> 4|trout|minnow|A1 B1 B2 C3 A2 C2 A3|X
--> 5|pike|trout|B2 A1 C1 A3 A2 C2 B1 B3 C3|draw
--> 6|trout|pike|B1 B2 B3 A1 C3 A3 A2 C1|O
--> 7|minnow|trout|C1 B2 A3 A1 C3 B3 C2|X
