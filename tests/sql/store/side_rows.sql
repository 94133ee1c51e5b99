-- A game's other rows describe that game, whatever is done to ttt_games.
SELECT ttt_init() IS NOT NULL;
--> 1
CREATE VIEW side_rows AS SELECT (SELECT group_concat(game) FROM ttt_details),
  (SELECT group_concat(game) FROM ttt_refusals), (SELECT group_concat(game) FROM ttt_logged);
INSERT INTO ttt_games(id, x_player, o_player, moves) SELECT value, 'Ada', 'Bo', 'B2 B1' FROM generate_series(1, 4);
INSERT INTO ttt_details(game, opening) SELECT id, 2 FROM ttt_games;
INSERT INTO ttt_refusals(game, ply, side, text, cause) SELECT id, 2, 'O', 'B2', 'taken' FROM ttt_games;
INSERT INTO ttt_logged(game, fields) SELECT id, '{}' FROM ttt_games;
REPLACE INTO ttt_games(id, x_player, o_player, moves) VALUES (1, 'Cy', 'Di', 'A1 B1');
SELECT * FROM side_rows;
--> 2,3,4|2,3,4|2,3,4
UPDATE ttt_games SET moves = 'A1 B1' WHERE id = 2;
SELECT * FROM side_rows;
--> 2,3,4|3,4|3,4
SELECT game, name FROM ttt_mistakes;
--> 1|B1
--> 2|B1
-- Playing on is not another game.
UPDATE ttt_games SET moves = moves || ' A1' WHERE id = 3;
UPDATE ttt_games SET rowid = 9 WHERE id = 4;
SELECT * FROM side_rows;
--> 2,3,9|3,9|3,9

-- Nobody chose the moves of a set opening.
SELECT board, name, games FROM ttt_explorer('[3, 9]');
--> .O..X....|A1|1

-- An archive may take the name of one that was dropped.
ALTER TABLE ttt_games RENAME TO old;
SELECT ttt_init() IS NOT NULL;
--> 1
DROP TABLE old;
INSERT INTO ttt_games(id, moves) VALUES (20, 'B2');
INSERT INTO ttt_logged(game, fields) VALUES (20, '{}');
ALTER TABLE ttt_games RENAME TO old;
SELECT ttt_init() IS NOT NULL;
--> 1
SELECT game FROM old_logged;
--> 20

-- A report can keep to one set of rules.
INSERT INTO ttt_games(x_player, o_player, moves)
VALUES ('Ada', 'Bo', 'B2 B1 A1 C3 A2 C2 A3'), ('Ada', 'Bo', '4x3k3:B2 A1');
SELECT games, unfinished FROM ttt_scoreboard WHERE player = 'Ada';
--> 2|1
SELECT games, unfinished, rules FROM ttt_scoreboard WHERE player = 'Ada' AND rules = '3x3k3';
--> 1|0|3x3k3
SELECT graded, rules FROM ttt_skill WHERE player = 'Ada' AND rules = '4x3k3';
--> 1|4x3k3
