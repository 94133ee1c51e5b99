-- Matches between bots.
.nullvalue NULL
CREATE TABLE game AS SELECT * FROM ttt_match('perfect', 'random', 40);
SELECT count(*), sum(x_player = 'perfect'), count(reason), sum(winner = iif(x_player = 'random', 'X', 'O')) FROM game;
--> 40|20|0|0

-- Each pair has its own level opening, and the same seed gives the same games.
SELECT count(DISTINCT ttt_board_at(moves, 2)) > 15, min(ttt_outcome(ttt_board_at(moves, 2), 'X') = 'draw') FROM game WHERE rowid <= 36;
--> 1|1
SELECT min(ttt_board_at(a.moves, 2) = ttt_board_at(b.moves, 2) AND a.x_player = b.o_player)
FROM game AS a JOIN game AS b ON b.rowid = a.rowid + 1 WHERE a.rowid % 2;
--> 1
SELECT count(*) FROM (SELECT * FROM ttt_match('perfect', 'random', 40, NULL, 0) EXCEPT SELECT * FROM game);
--> 0
SELECT count(*) > 0 FROM (SELECT * FROM ttt_match('perfect', 'random', 40, NULL, 1) EXCEPT SELECT * FROM game);
--> 1
SELECT count(DISTINCT moves), count(*) FROM ttt_match('classic', 'classic', 24, 'renju')
UNION ALL SELECT count(DISTINCT moves), count(*) FROM ttt_match('classic', 'classic', 200);
--> 12|24
--> 95|200

-- It streams, and stores nothing.
SELECT winner NOT NULL, (SELECT count(*) FROM sqlite_schema WHERE name LIKE 'ttt%') FROM ttt_match('easy', 'easy', 1000000000) LIMIT 1;
--> 1|0

SELECT resigned, winner, reason FROM ttt_match('SELECT NULL', 'classic', 2)
UNION ALL SELECT resigned, winner, reason FROM ttt_match('SELECT 10', 'classic', 1);
--> X|O|no move
--> O|X|no move
--> X|O|illegal move '10'
SELECT * FROM ttt_match('easy', NULL);
--> error: ttt_match: the bot is NULL
SELECT * FROM ttt_match('easy', 'easy', -1);
--> error: ttt_match: games must be from 0 to 1000000000

-- Openings are level, differ up to symmetry, and few come again under another seed.
CREATE TABLE start AS SELECT value AS seed, moves, ttt_board_at(moves) AS board
FROM generate_series(1, 6), ttt_match('SELECT NULL', 'SELECT NULL', 100, 'connect4', value) WHERE number % 2;
CREATE TABLE mirrored AS SELECT seed, min(board, ttt_board_at('connect4:' || (
  SELECT group_concat(char(136 - unicode(name)), ' ') FROM ttt_review(moves)))) AS board FROM start;
SELECT max(shared) <= 5 FROM (SELECT count(*) AS shared FROM mirrored AS a JOIN mirrored AS b USING (board) WHERE a.seed < b.seed GROUP BY a.seed, b.seed
  UNION ALL SELECT 0);
--> 1
SELECT count(DISTINCT seed || board) FROM mirrored;
--> 300
SELECT avg(outcome = 'draw') > 0.9 FROM start, ttt_review(moves) WHERE ply = ttt_plies(moves);
--> 1

-- A match may start from one opening, and its bots may count from 0.
SELECT moves, opening FROM ttt_match('SELECT instr(:board, ''.'') - 1', 'SELECT 8', 2, '3x3k3:B2', 0, 'from0');
--> B2 C3 A1|1
--> B2 A1 C3 B1|1
-- Under gravity such a bot names a column.
SELECT moves FROM ttt_match('SELECT 0', 'SELECT 6', 1, 'connect4:', 0, 'from0');
--> 7x6k4+gravity:A6 G6 A5 G5 A4 G4 A3
