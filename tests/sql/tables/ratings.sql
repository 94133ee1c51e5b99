-- Ratings.
.nullvalue NULL
SELECT count(*) FROM ttt_ratings;
--> 0
SELECT ttt_init();
--> 5

-- One win and its virtual draw are a score of 3/4, so the lead is 400 log 3, or 190.8 points.
INSERT INTO ttt_games(x_player, o_player, moves) VALUES
  ('Ada', 'Bo', 'A1 A2 B1 B2 C1'), ('Ada', 'Ada', 'A1 A2 B1 B2 C1'), ('Bo', 'Cy', 'B2'), ('Ada', 'Bo', '4x3k3:A1');
SELECT rules, player, games, round(rating, 1), round(high - rating), round(rating - low) FROM ttt_ratings;
--> 3x3k3|Ada|1|1595.4|440.0|440.0
--> 3x3k3|Bo|1|1404.6|440.0|440.0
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

-- Twelve versions, each of which beat the one before 8 to 2, but for v7, which won 6 to 4.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves, resigned)
SELECT 'v' || v.value, 'v' || (v.value - 1), iif(g.value % 2, 'B2', 'O:B2'), iif(g.value <= iif(v.value = 7, 6, 8), 'O', 'X')
FROM generate_series(2, 12) AS v, generate_series(1, 10) AS g;
SELECT group_concat(player, ' '), min(ahead_of_next) > 0.5, count(ahead_of_next), round(max(first_move)) FROM ttt_ratings;
--> v12 v11 v10 v9 v8 v7 v6 v5 v4 v3 v2 v1|1|11|0.0

-- So they are if the newer one always opened, but then the games say nothing of the first move.
UPDATE ttt_games SET moves = 'B2';
SELECT group_concat(player, ' '), max(first_move) FROM ttt_ratings;
--> v12 v11 v10 v9 v8 v7 v6 v5 v4 v3 v2 v1|NULL

-- Two equals, of whom one opens four games in five. The opener wins three in four, as X or as O.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves, resigned)
SELECT 'Ada', 'Bo', iif(value % 5, 'B2', 'O:B2'), iif((value % 5 > 0) = (value % 4 > 0), 'O', 'X') FROM generate_series(1, 500);
SELECT player, round(rating), round(first_move, -1) BETWEEN 185 AND 195, games, distinct_games FROM ttt_ratings;
--> Ada|1500.0|1|500|4
--> Bo|1500.0|1|500|4

-- Twelve wins, 88 draws and no loss tell two players apart.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves, resigned)
SELECT 'Ada', 'Bo', iif(value % 2, 'B2', 'O:B2'), iif(value <= 12, 'O', 'draw') FROM generate_series(1, 100);
SELECT player, low > 1500, high < 1500, ahead_of_next > 0.999 FROM ttt_ratings;
--> Ada|1|0|1
--> Bo|0|1|NULL

-- Head to head has both orders of each pair, by rules, and only the games that count.
INSERT INTO ttt_games(x_player, o_player, o_strategy, moves, resigned) VALUES
  ('Ada', 'Bo', NULL, 'B2', NULL), ('Ada', 'Ada', NULL, 'B2', 'X'), ('Ada', NULL, 'easy', '4x4k4:', 'X');
SELECT rules, player, strategy, opponent, opponent_strategy, games, wins, draws, losses, score, round(superiority, 3) FROM ttt_head_to_head;
--> 3x3k3|Ada|NULL|Bo|NULL|100|12|88|0|0.56|1.0
--> 3x3k3|Bo|NULL|Ada|NULL|100|0|88|12|0.44|0.0
--> 4x4k4|NULL|easy|Ada|NULL|1|1|0|0|1.0|0.665
--> 4x4k4|Ada|NULL|NULL|easy|1|0|0|1|0.0|0.335
SELECT superiority = ahead_of_next FROM ttt_head_to_head JOIN ttt_ratings USING (rules, player) WHERE player = 'Ada' AND rules = '3x3k3';
--> 1
SELECT player, games, wins FROM ttt_head_to_head((SELECT json_group_array(id) FROM ttt_games WHERE resigned = 'O'));
--> Ada|12|12
--> Bo|12|0

-- A win that is taken is a chance too, and a player who wins has no need to block.
DELETE FROM ttt_games;
SELECT ttt_import('game,player,cell
1,Ada,A1
1,Bo,A1
1,Bo,A2
1,Ada,B1
1,Bo,B2
1,Ada,C3
1,Bo,A3
1,Ada,C1') NOT NULL;
--> 1
SELECT player, refused, missed_wins, win_chances, missed_blocks, block_chances FROM ttt_skill;
--> Ada|0|1|2|1|1
--> Bo|1|1|1|2|2

-- Results beside the ratings. A resignation is no forfeit.
DELETE FROM ttt_games;
INSERT INTO ttt_games(id, x_player, o_player, moves, resigned) VALUES (900001, '<b>&', 'Bo', 'B2', 'O'), (900002, 'Bo', '<b>&', 'A1', 'X'),
  (900003, 'Bo', '<b>&', 'C1', 'draw'), (900004, 'Bo', '<b>&', 'C3', NULL), (900005, 'Cy' || char(27), CAST(x'ff' AS TEXT), '4x4k4:A1', 'X');
INSERT INTO ttt_details(game, reason) VALUES (900001, 'time'), (900002, 'resignation');
SELECT player, games, wins, draws, losses, forfeits FROM ttt_ratings WHERE rules = '3x3k3';
--> <b>&|3|2|1|0|0
--> Bo|3|0|1|2|1

-- In the chart names stay text, and all parts have the same axis.
SELECT instr(chart, '>&lt;b&gt;&amp;<') > 0, instr(chart, '>Cy?<') > 0, instr(chart, '>?<') > 0, instr(chart, '<b>') FROM (SELECT ttt_ratings_svg() AS chart);
--> 1|1|1|0
SELECT instr(chart, 'in 3x3k3, May') > 0, (length(chart) - length(replace(chart, '>1500<', ''))) / 6
FROM (SELECT ttt_ratings_svg('{"May": [900001, 900002], "June": [900003]}') AS chart);
--> 1|2
SELECT ttt_ratings_svg('[900004]') IS NULL;
--> 1

-- In Connect Four, one search tells whether a move keeps the outcome. The full values agree.
SELECT ttt_config('search_limit', 5000000);
--> 5000000
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves)
SELECT 'Ada', 'Bo', ttt_continue('connect4:', 'level5', 'level4', value) FROM generate_series(1, 3);
CREATE TABLE keeping AS
SELECT mover, avg(legal.best) AS share
FROM ttt_games AS g, ttt_review(g.moves) AS r, ttt_legal_moves(r.board_before, r.mover) AS legal
GROUP BY g.id, r.ply HAVING share < 1;
SELECT player, critical = count(*), abs(chance - avg(share)) < 1e-4, critical > 10
FROM ttt_ratings JOIN keeping ON mover = iif(player = 'Ada', 'X', 'O') GROUP BY player;
--> Ada|1|1|1
--> Bo|1|1|1
