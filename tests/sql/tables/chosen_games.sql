-- A report over chosen games is the report over a store of those games alone.
.nullvalue NULL
SELECT count(*) FROM ttt_scoreboard('[1]');
--> 0
SELECT ttt_init();
--> 5
INSERT INTO ttt_games(x_player, o_player, moves)
SELECT 'p' || (value % 4), 'p' || (value % 5),
  ttt_continue(iif(value % 10, '', '4x3k3:'), 'random', 'random', value)
FROM generate_series(1, 60);
CREATE TABLE choice AS SELECT id % 3 AS part, json_group_array(id) AS ids FROM ttt_games GROUP BY 1;
CREATE TABLE scoreboard AS SELECT part, r.* FROM choice, ttt_scoreboard(ids) AS r;
CREATE TABLE skill AS SELECT part, r.*, ungraded FROM choice, ttt_skill(ids) AS r;
CREATE TABLE mistakes AS SELECT part, r.* FROM choice, ttt_mistakes(ids) AS r;
CREATE TABLE explorer AS SELECT part, r.* FROM choice, ttt_explorer(ids) AS r;
CREATE TABLE ratings AS SELECT part, r.*, pool FROM choice, ttt_ratings(ids) AS r;
SELECT (SELECT sum(games) FROM ttt_scoreboard(ids)), (SELECT sum(games) FROM ttt_ratings(ids)) FROM choice;
--> 40|32
--> 40|32
--> 40|32
DELETE FROM ttt_games WHERE id % 3 <> 1;
SELECT
  (SELECT count(*) FROM (SELECT 1, * FROM ttt_scoreboard UNION SELECT * FROM scoreboard WHERE part = 1))
    - (SELECT count(*) FROM scoreboard WHERE part = 1),
  (SELECT count(*) FROM (SELECT 1, *, ungraded FROM ttt_skill UNION SELECT * FROM skill WHERE part = 1))
    - (SELECT count(*) FROM skill WHERE part = 1),
  (SELECT count(*) FROM (SELECT 1, * FROM ttt_mistakes UNION SELECT * FROM mistakes WHERE part = 1))
    - (SELECT count(*) FROM mistakes WHERE part = 1),
  (SELECT count(*) FROM (SELECT 1, * FROM ttt_explorer UNION SELECT * FROM explorer WHERE part = 1))
    - (SELECT count(*) FROM explorer WHERE part = 1),
  (SELECT count(*) FROM (SELECT 1, *, pool FROM ttt_ratings UNION SELECT * FROM ratings WHERE part = 1))
    - (SELECT count(*) FROM ratings WHERE part = 1);
--> 0|0|0|0|0

-- An id counts once, and one that is not stored is passed over.
SELECT total(games) FROM ttt_scoreboard('[1, 1, 2, 9223372036854775807]')
UNION ALL SELECT total(games) FROM ttt_scoreboard('[]');
--> 2.0
--> 0.0
SELECT * FROM ttt_scoreboard('["1"]');
--> error: ttt_scoreboard: the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)
SELECT * FROM ttt_ratings(1);
--> error: ttt_ratings: the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)
SELECT * FROM ttt_skill(NULL);
--> error: ttt_skill: the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)
SELECT * FROM ttt_mistakes('[1.5');
--> error: ttt_mistakes: the games must be a JSON array of ids, such as '[1, 2]' or json_group_array(id)

-- An agreed draw is a draw everywhere, and pools are the players whom games connect.
DELETE FROM ttt_games;
INSERT INTO ttt_games(id, x_player, o_player, moves, resigned) VALUES
  (1, 'Ada', 'Bo', 'B2 A1', 'Draw'), (2, 'Cy', 'Di', 'B2', 'O'), (3, 'Al', 'Bo', 'B2', NULL);
SELECT resigned, turn, winner, ttt_explain(moves) NOT NULL FROM ttt_games WHERE id = 1;
--> draw|NULL|draw|1
SELECT (SELECT draws FROM ttt_scoreboard WHERE player = 'Ada'), (SELECT max(draws) FROM ttt_explorer);
--> 1|1
SELECT player, round(rating), pool FROM ttt_ratings;
--> Cy|1595.0|2
--> Ada|1500.0|1
--> Bo|1500.0|1
--> Di|1405.0|2
--> Al|NULL|NULL
UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3';
--> error: ttt_cells: the game is over: it was declared a draw
SELECT substr(ttt_resume(1), -41);
--> The players agreed to stop. It is a draw.

-- After a score of 100 to 0 the intervals are apart, unless that is one game replayed.
CREATE VIEW apart AS SELECT min(low) FILTER (WHERE player = 'E') > max(high) FILTER (WHERE player = 'F') FROM ttt_ratings;
INSERT INTO ttt_games(x_player, o_player, moves, resigned) SELECT 'E', 'F', 'B2', 'O' FROM generate_series(1, 100);
SELECT * FROM apart;
--> 0
UPDATE ttt_games SET moves = 'B2 ' || char(65 + id % 3) || '1' WHERE x_player = 'E';
SELECT * FROM apart;
--> 1
