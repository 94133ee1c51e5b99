-- The reports.
.nullvalue NULL
.open games.db
.load build/ttt

-- They exist on load. Only ttt_positions has rows without a store.
SELECT (SELECT count(*) FROM ttt_scoreboard), (SELECT count(*) FROM ttt_skill),
  (SELECT count(*) FROM ttt_mistakes), (SELECT count(*) FROM ttt_explorer), (SELECT count(*) FROM ttt_positions);
--> 0|0|0|0|5478
SELECT * FROM ttt_positions WHERE board IN ('XO.......', 'XXXOO....') ORDER BY board;
--> XO.......|X|NULL|X|5|4
--> XXXOO....|NULL|X|X|0|NULL

SELECT ttt_init();
--> 5
INSERT INTO ttt_games(x_player, o_player, o_strategy, moves, resigned) VALUES
  ('Ada', '7', NULL, 'A1 A2 B1 C3 B2 C2 C1', NULL),
  ('Ada', NULL, 'classic', 'A1 B2 C3 C1 A3 B3 A2', NULL),
  ('7', 'Ada', NULL, 'B2 A1 C3 C1 B1 B3 A2 C2 A3', NULL),
  ('7', 'Ada', NULL, 'O:B2 B1 B3', 'X'),
  ('Ada', 'idle', NULL, 'A1', NULL);

-- A user's own columns may have any name.
ALTER TABLE ttt_games ADD COLUMN player;
ALTER TABLE ttt_games ADD COLUMN side;
ALTER TABLE ttt_games ADD COLUMN result;
ALTER TABLE ttt_games ADD COLUMN verdict;
ALTER TABLE ttt_games ADD COLUMN name;
ALTER TABLE ttt_games ADD COLUMN game;

-- They work on a read-only file, and through a view.
CREATE VIEW best AS SELECT player FROM ttt_scoreboard ORDER BY wins DESC LIMIT 1;
.open --readonly games.db
.load build/ttt
PRAGMA trusted_schema = OFF;
SELECT * FROM best;
--> Ada

SELECT * FROM ttt_scoreboard;
--> NULL|classic|1|0|0|1|0
--> 7|NULL|3|0|1|2|0
--> Ada|NULL|5|3|1|0|1
--> idle|NULL|1|0|0|0|1
SELECT player, strategy, graded, round(accuracy, 3), mistakes, blunders, missed_wins, missed_blocks FROM ttt_skill;
--> NULL|classic|2|0.5|0|1|0|0
--> 7|NULL|7|0.714|0|2|0|2
--> Ada|NULL|15|0.933|1|0|1|0
--> idle|NULL|0|NULL|0|0|0|0
SELECT * FROM ttt_mistakes;
--> 1|2|7|NULL|X........|A2|B2|blunder
--> 2|4|NULL|classic|X...O...X|C1|B1|blunder
--> 4|2|7|NULL|....O....|B1|A1|blunder
--> 4|3|Ada|NULL|.X..O....|B3|A1|mistake
SELECT * FROM ttt_explorer WHERE board = ttt_board();
--> .........|O|B2|draw|1|0|1|0
--> .........|X|A1|draw|3|2|0|0
--> .........|X|B2|draw|1|0|0|1

-- A filter gives what SQLite would give for a table: affinity, collation, NULL, IN and OR.
SELECT (SELECT games FROM ttt_scoreboard WHERE player = 7),
  (SELECT games FROM ttt_scoreboard WHERE player = 'ada' COLLATE NOCASE),
  (SELECT count(*) FROM ttt_scoreboard WHERE player = 'ada'),
  (SELECT games FROM ttt_scoreboard WHERE player IS (SELECT NULL)),
  (SELECT count(*) FROM ttt_scoreboard WHERE player = NULL),
  (SELECT sum(games) FROM ttt_scoreboard WHERE player IN ('7', 'Ada', 'nobody')),
  (SELECT sum(games) FROM ttt_scoreboard WHERE player = 'Ada' OR strategy = 'classic'),
  (SELECT count(*) FROM ttt_mistakes WHERE game = '4'),
  (SELECT count(*) FROM ttt_mistakes WHERE (game = 1 AND ply = 2) OR (game = 2 AND ply = 4) OR (game = 1 AND ply < 3));
--> 3|5|0|1|0|8|6|2|2

CREATE TEMP TABLE number(value INTEGER);
INSERT INTO number VALUES ('07');
SELECT player FROM ttt_scoreboard WHERE player IN (SELECT 'ADA' COLLATE NOCASE)
UNION ALL SELECT player FROM ttt_skill WHERE player IN (SELECT value FROM number);
--> Ada
--> 7

-- They join: to each other, to themselves, and as the inner table.
SELECT s.player, s.games, k.graded FROM ttt_scoreboard AS s
JOIN ttt_skill AS k ON k.player IS s.player AND k.strategy IS s.strategy ORDER BY 1;
--> NULL|1|2
--> 7|3|7
--> Ada|5|15
--> idle|1|0
SELECT count(*) FROM ttt_scoreboard AS a, ttt_scoreboard AS b WHERE a.games < b.games;
--> 5
SELECT id, count(ply) FROM ttt_games LEFT JOIN ttt_mistakes AS m ON m.game = id GROUP BY id;
--> 1|1
--> 2|1
--> 3|0
--> 4|2
--> 5|0
SELECT id, p.distance FROM ttt_games LEFT JOIN ttt_positions AS p USING (board);
--> 1|0
--> 2|0
--> 3|0
--> 4|NULL
--> 5|8
SELECT count(*) FROM ttt_positions AS a CROSS JOIN ttt_positions AS b ON b.board = ttt_orient(a.board)
WHERE a.outcome = b.outcome;
--> 5478

DELETE FROM ttt_scoreboard;
--> error: table ttt_scoreboard may not be modified
