-- A training set: each unfinished position, once for all its rotations and reflections, with every
-- move that keeps the best outcome. Add `.mode csv` and `.once training.csv` to save it.
--   sqlite3 < sql/examples/training_set.sql
.load build/ttt

CREATE TEMP TABLE training AS
SELECT board, turn, outcome,
  (SELECT group_concat(name, ' ') FROM ttt_legal_moves(board, turn) WHERE best) AS best_moves
FROM ttt_positions
WHERE turn IS NOT NULL AND board = ttt_orient(board);

SELECT count(*) FROM training;
--> 627
SELECT * FROM training WHERE length(replace(board, '.', '')) = 1 ORDER BY board;
--> ....X....|O|draw|A1 C1 A3 C3
--> .X.......|O|draw|A1 C1 B2 B3
--> X........|O|draw|B2
