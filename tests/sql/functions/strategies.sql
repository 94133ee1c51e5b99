-- How each strategy chooses.
.nullvalue NULL
CREATE TABLE example(board, why);
INSERT INTO example VALUES
  ('XX.OO....', 'win before block'), ('XX..O....', 'block'), ('X........', 'centre'),
  ('....X....', 'corner'), ('O...X...X', 'next corner'), ('X.O.X....', 'diagonal'),
  ('X.XXO....', 'two to block'), ('.XX..XOO.', 'row before column'), ('XXXOO....', 'over');
SELECT why, ttt_cell_name(ttt_strategy_move(board, 'O', 'classic')),
  ttt_cell_name(ttt_strategy_move(board, 'O', 'CAD')) FROM example;
--> win before block|C2|C2
--> block|C1|C1
--> centre|B2|B2
--> corner|A1|A3
--> next corner|C1|A3
--> diagonal|C3|C3
--> two to block|B1|A3
--> row before column|C3|C3
--> over|NULL|NULL

-- classic scans rows before columns, and columns from the left even where a later one is higher up.
SELECT ttt_cell_name(ttt_strategy_move('X..X.X...', 'O', 'classic')),
  ttt_cell_name(ttt_strategy_move('X..XOX..X', 'O', 'classic'));
--> B2|A3

-- With the centre and the corners gone, each takes the first cell in its own order.
SELECT ttt_cell_name(ttt_strategy_move('XOX.O.OXO', 'X', 'classic')),
  ttt_cell_name(ttt_strategy_move('X.OOOXX.O', 'X', 'cad'));
--> A2|B3

-- random is the documented hash, so these never change.
SELECT group_concat(ttt_strategy_move('X...O....', 'X', 'random', value), '') FROM generate_series(-3, 6);
--> 3377268376
SELECT ttt_strategy_move('.........', 'X', 'random') = ttt_strategy_move('.........', 'X', 'random', 0.0);
--> 1

-- It is uniform, and one ply says nothing about the next: all 72 openings are near 1,000 of 72,000.
SELECT count(*), min(games) > 880, max(games) < 1120 FROM (
  SELECT count(*) AS games FROM generate_series(1, 72000)
  GROUP BY substr(ttt_continue('', 'random', 'random', value), 1, 5));
--> 72|1|1

SELECT ttt_strategy_move('.........', 'X', 'clever');
--> error: ttt_strategy_move: unknown strategy 'clever': use 'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'
SELECT ttt_strategy_move('.........', 'X', 'none');
--> error: ttt_strategy_move: the strategy 'none' is a person, and has no move
SELECT ttt_strategy_move('.........', 'X', 'random', 'lucky');
--> error: ttt_strategy_move: seed 'lucky' is not a whole number
