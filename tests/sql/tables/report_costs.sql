-- A report reads only the games that its question needs. Here any other game raises an error.
SELECT ttt_init();
--> 5
INSERT INTO ttt_games(x_player, o_player, moves) SELECT 'Ada', 'Bo', 'B2 B1' FROM generate_series(1, 9);
INSERT INTO ttt_games(x_player, o_player, moves) VALUES ('Ada', 'Cy', '4x4k4:B2 A1');
DROP TRIGGER ttt_games_check_update;
DROP TRIGGER ttt_games_derive_update;
UPDATE ttt_games SET x_player = 'Di', o_player = 'Ed', moves = '8x8k5:D4 D4' WHERE id = 5;

SELECT group_concat(game) FROM ttt_mistakes WHERE game BETWEEN 2 AND 4 OR game > 8;
--> 2,3,4,9
SELECT game FROM ttt_mistakes ORDER BY game DESC, ply LIMIT 1;
--> 9
SELECT count(*), min(game) FROM ttt_cells WHERE game > 5 AND game < '7.5';
--> 18|6
SELECT game, cell FROM ttt_cells ORDER BY game DESC, cell LIMIT 1;
--> 10|1
SELECT graded FROM ttt_skill WHERE player = 'Di';
--> error: ttt_skill: game 5 is damaged: ply 2: D4 is taken by X

-- What is out of reach does not depend on what the connection has proved before.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_player, o_player, moves) VALUES ('Ada', 'Bo', '7x4k4:D2 D3 C2 E2 C3 C1');
SELECT ttt_config('search_limit', 300);
--> 300
CREATE TABLE cold AS SELECT player, graded, ungraded FROM ttt_skill;
SELECT sum(graded + ungraded), sum(ungraded) > 0 FROM cold;
--> 6|1
SELECT ttt_config('search_limit', 0);
--> 0
SELECT sum(ungraded) FROM ttt_skill;
--> 0
-- Under the very same limit, the first report would only be remembered.
SELECT ttt_config('search_limit', 301);
--> 301
SELECT count(*) FROM (SELECT player, graded, ungraded FROM ttt_skill INTERSECT SELECT * FROM cold);
--> 2
