-- Completing a row, beside the user's own constraints and in other files.
PRAGMA recursive_triggers = ON;
PRAGMA trusted_schema = OFF;
SELECT ttt_init();
--> 5

-- Every spelling that the reader takes is stored in its canonical form.
INSERT INTO ttt_games(moves, o_strategy, resigned) VALUES
  ('B2', 'classic' || char(160), NULL), ('B2', char(65279) || 'classic', NULL),
  (CAST('B2' AS BLOB), 'ｃｌａｓｓｉｃ', NULL), ('B2', char(160) || 'None', 'ｏ');
SELECT moves, quote(o_strategy), resigned FROM ttt_games;
--> B2 A1|'classic'|
--> B2 A1|'classic'|
--> B2 A1|'classic'|
--> B2|NULL|O

-- A constraint that only the completed row breaks keeps the raw row out in every mode.
DELETE FROM ttt_games;
CREATE UNIQUE INDEX one_of_each ON ttt_games(moves);
INSERT INTO ttt_games(x_player, moves) VALUES ('first', 'B2'), ('other', 'A1 B2 C3');
BEGIN;
INSERT OR FAIL INTO ttt_games(moves) VALUES ('b2');
--> error: ttt_games: UNIQUE constraint failed: ttt_games.moves
WITH typed(moves) AS (VALUES ('b2')) /* spaced */ update or
  fail ttt_games SET moves = (SELECT moves FROM typed) WHERE x_player = 'other';
--> error: ttt_games: UNIQUE constraint failed: ttt_games.moves
INSERT OR IGNORE INTO ttt_games(moves) VALUES ('b2');
--> error: ttt_games: a trigger or constraint kept the game from being completed
INSERT OR REPLACE INTO ttt_games(x_player, moves) VALUES ('second', 'b2');
CREATE UNIQUE INDEX one_position ON ttt_games(board);
INSERT OR FAIL INTO ttt_games(moves) VALUES ('C3 B2 A1');
--> error: ttt_games: UNIQUE constraint failed: ttt_games.board
INSERT OR FAIL INTO ttt_games(x_player, moves, updated_at) VALUES ('third', 'c1', '2020');
COMMIT;
SELECT x_player, moves, board, updated_at = '2020' FROM ttt_games;
--> other|A1 B2 C3|X...O...X|0
--> second|B2|....X....|0
--> third|C1|..X......|1

-- An attached file's own triggers work, but ttt_cells is main's alone.
VACUUM INTO 'club.db';
ATTACH 'club.db' AS club;
INSERT OR FAIL INTO club.ttt_games(moves) VALUES ('b2');
--> error: ttt_games: UNIQUE constraint failed: ttt_games.board
UPDATE OR IGNORE "Club" . [ttt_cells] SET mark = 'O' WHERE name = 'A1' AND game_moves = 'B2';
--> error: ttt_cells: it shows only the games in main: open the attached file itself, or UPDATE its ttt_games
UPDATE main.ttt_cells SET mark = 'O' WHERE name = 'A1' AND game_moves IN ('B2', 'club.ttt_cells');
SELECT moves, (SELECT group_concat(moves) FROM club.ttt_games WHERE id >= g.id) FROM ttt_games AS g
WHERE x_player = 'second';
--> B2 A1|B2,C1
