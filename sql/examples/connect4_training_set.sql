-- A training set for Connect Four: sampled positions, with the outcome and the distance of each column.
-- Add `.mode csv` and `.once training.csv` before the last query to save it.
--   sqlite3 < sql/examples/connect4_training_set.sql
.load build/ttt

CREATE TEMP TABLE position AS
SELECT DISTINCT ttt_board_at(ttt_continue('connect4', 'medium', 'medium', value), 12 + value % 20) AS board
FROM generate_series(1, 50);

CREATE TEMP TABLE training AS
SELECT board, ttt_turn(board) AS turn, substr(name, 1, 1) AS col, outcome, distance
FROM position, ttt_legal_moves(board, ttt_turn(board));

SELECT count(DISTINCT board), count(*), count(distance) FROM training;
--> 27|169|169
SELECT * FROM training LIMIT 3;
--> 7x6k4+gravity:......./....OX./....XX./....XX./...XOOO/..OOXXO|O|E|X|2
--> 7x6k4+gravity:......./....OX./....XX./....XX./...XOOO/..OOXXO|O|F|X|4
--> 7x6k4+gravity:......./....OX./....XX./....XX./...XOOO/..OOXXO|O|D|X|2
