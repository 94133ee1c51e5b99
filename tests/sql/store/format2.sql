-- A store in format 2 opens whole, and play goes on in it with the triggers that it came with.
.read tests/fixtures/format2.sql
SELECT id, moves, board, turn, winner FROM ttt_games;
--> 1|A1 B2 C3 C1|X.O.O...X|X|
--> 2|O:B2 A1|X...O....||X
--> 3|B1 B2 C1 A1 A2 C3|OXXXO...O||O
--> 4|5x5k4:C3 B2 A2|5x5k4:...../XO.../..X../...../.....|O|

UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A3';
UPDATE ttt_games SET moves = moves || ' a2' WHERE id = 1;
INSERT OR FAIL INTO ttt_games(x_strategy, o_strategy, seed) VALUES ('Random', 'perfect', 3);
SELECT id, moves, winner FROM ttt_games WHERE id IN (1, 5);
--> 1|A1 B2 C3 C1 A3 B3 A2|X
--> 5|B1 B2 C1 A1 A2 C3|O
UPDATE ttt_games SET winner = 'O' WHERE id = 1;
--> error: ttt_games: winner contradicts moves and resigned

-- The store's own functions, as those triggers call them.
SELECT ttt_store_check('b2', '', 'cad', NULL, 1) IS NULL, ttt_store_guard(7),
  ttt_store_value('moves', 'b2', NULL, NULL, 'cad', 1), ttt_store_value('winner', 'b2', 'o'),
  ttt_store_stale('B2', NULL, NULL, NULL, 1, '....X....', 'O', NULL, 'then', 'now');
--> 1|7|B2 A3|X|0
SELECT ttt_store_value('id', '', NULL);
--> error: ttt_games: 'id' is not a column that ttt derives

-- It migrates, with its games.
SELECT ttt_init();
--> 5
SELECT count(*), (SELECT count(*) FROM ttt_logged) FROM ttt_games;
--> 5|0
