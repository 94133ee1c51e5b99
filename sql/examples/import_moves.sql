-- Imports a log with a row per move, and lists the games that it rejects.
--   sqlite3 < sql/examples/import_moves.sql
.bail on
.load build/ttt
SELECT 'store format', ttt_init();
--> store format|2

DROP TABLE IF EXISTS import_staging;
.import --csv sql/examples/moves.csv import_staging
CREATE TEMP TABLE header(columns CONSTRAINT
  "line 1 must be game,ply,player,row,col (no title above; commas, no spaces; LF or CRLF line ends)"
  CHECK (columns = 5));
INSERT INTO header SELECT count(*) FROM pragma_table_info('import_staging')
WHERE lower(name) IN ('game', 'ply', 'player', 'row', 'col');

-- Every imported value is text, in which '10' sorts before '2'. The + 0 makes ply a number.
CREATE TEMP VIEW move AS
SELECT trim(game) AS game, ply + 0 AS ply, ply AS written, trim(player) AS player,
  coalesce(row, '') || ',' || coalesce(col, '') AS cell
FROM import_staging
WHERE trim(game || coalesce(ply, '') || coalesce(row, '')) <> '';

-- ttt_group_moves raises an error for a bad game, so first find those. A window keeps the order,
-- which group_concat alone cannot do before SQLite 3.44.
CREATE TEMP TABLE checked AS
SELECT game, CASE
    WHEN max(ply <> place) THEN 'the plies are ' || group_concat(quote(written), ', ') || ', not 1, 2, 3 ...'
    WHEN max(player IS NOT earlier) THEN 'more than two players, or one moves twice: ' || group_concat(player, ', ')
    WHEN max(cell GLOB ',*' OR cell GLOB '*,') THEN 'a row or column is missing'
    ELSE ttt_moves_error(max(so_far), 'rowcol1')
  END AS reason
FROM (
  SELECT *, row_number() OVER play AS place, lag(player, 2, player) OVER play AS earlier,
    group_concat('(' || cell || ')', ' ') OVER play AS so_far
  FROM move WINDOW play AS (PARTITION BY game ORDER BY ply))
GROUP BY game;

INSERT INTO ttt_games(x_player, o_player, moves)
SELECT max(player) FILTER (WHERE ply = 1), max(player) FILTER (WHERE ply = 2),
  ttt_group_moves(ply, cell, 'rowcol1')
FROM move JOIN checked USING (game)
WHERE reason IS NULL
GROUP BY game;

SELECT 'rejected game ' || quote(game), reason FROM checked WHERE reason IS NOT NULL;
--> rejected game 'g3'|ply 2: B2 is taken by X
--> rejected game 'g4'|the plies are '1', '3', not 1, 2, 3 ...
--> rejected game 'g5'|ply 2: 4,1 is off the board: 'rowcol1' runs from 1,1 to 3,3
DROP TABLE import_staging;

SELECT id, x_player, o_player, moves, winner FROM ttt_games;
--> 1|minnow|pike|B2 B1 A1 C3 A2 C2 A3|X
--> 2|pike|trout|A1 B2 C3|
