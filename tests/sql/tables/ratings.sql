-- Ratings.
.nullvalue NULL
SELECT count(*) FROM ttt_ratings;
--> 0
SELECT ttt_init();
--> 3

-- One win, beside each player's drawn game: the winner's lead d over 1500 solves
-- 1 / (1 + e^2d) + 1/2 = 1 / (1 + e^-d), so d is 0.7563, or 131.4 points.
INSERT INTO ttt_games(x_player, o_player, moves) VALUES
  ('Ada', 'Bo', 'A1 A2 B1 B2 C1'), ('Ada', 'Ada', 'A1 A2 B1 B2 C1'), ('Bo', 'Cy', 'B2'), ('Ada', 'Bo', '4x3k3:A1');
SELECT rules, player, games, round(rating, 1), round(high - rating), round(rating - low) FROM ttt_ratings;
--> 3x3k3|Ada|1|1631.4|336.0|336.0
--> 3x3k3|Bo|1|1368.6|336.0|336.0
--> 3x3k3|Cy|0|NULL|NULL|NULL
--> 4x3k3|Ada|0|NULL|NULL|NULL
--> 4x3k3|Bo|0|NULL|NULL|NULL

-- The graded columns agree with ttt_review and ttt_legal_moves.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves, resigned)
SELECT 'p' || (value % 7), 'p' || (value % 5), ttt_continue('', 'random', iif(value % 5, 'random', 'classic'), value), NULL
FROM generate_series(1, 300);
WITH move AS (
  SELECT iif(mover = 'X', x_player, o_player) AS player, outcome = outcome_before AS kept,
    (SELECT avg(best) FROM ttt_legal_moves(board_before, mover)) AS chance
  FROM ttt_games, ttt_review(moves) WHERE critical)
SELECT count(*) FROM ttt_ratings AS r
WHERE (critical, round(accuracy, 9), round(chance, 9), ungraded) =
  (SELECT count(*), round(avg(kept), 9), round(avg(chance), 9), 0 FROM move WHERE player = r.player);
--> 7

-- The order of the games changes no digit.
CREATE TABLE before AS SELECT * FROM ttt_ratings;
UPDATE ttt_games SET id = 1000 - id;
SELECT count(*), (SELECT player FROM ttt_ratings LIMIT 1) FROM (SELECT * FROM before INTERSECT SELECT * FROM ttt_ratings);
--> 7|p0
SELECT sum((SELECT rating FROM ttt_ratings WHERE player = before.player) = rating) FROM before;
--> 7

-- A long chain of wins stays finite, in order and centred.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves)
SELECT a.value, a.value + 1, 'A1 A2 B1 B2 C1' FROM generate_series(10, 13) AS a, generate_series(1, 1000);
SELECT group_concat(player), round(avg(rating)), max(rating) < 9000 FROM ttt_ratings;
--> 10,11,12,13,14|1500.0|1

-- Moves are graded only if the query asks, and those out of reach are counted.
INSERT INTO ttt_games(x_player, moves) VALUES ('hard', '8x8k5:D4');
SELECT games, rating FROM ttt_ratings WHERE player = 'hard';
--> 0|NULL
SELECT ttt_config('search_limit', 100);
--> 100
SELECT critical, accuracy, ungraded FROM ttt_ratings WHERE player = 'hard';
--> 0|NULL|1
