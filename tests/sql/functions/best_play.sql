-- Outcomes, distances and best moves.
.nullvalue NULL

SELECT ttt_outcome('.........', 'X'), ttt_distance('.........', 'X');
--> draw|9

-- The same board is a different position for each side.
SELECT ttt_outcome('XO.......', 'X'), ttt_distance('XO.......', 'X'), ttt_outcome('OX.......', 'X');
--> X|5|draw

-- A win now beats a block, and beats a win later, such as the fork at C1.
SELECT ttt_best_move('XO.XO....', 'X'), ttt_best_move('X.OO.O.XX', 'X'), ttt_best_move('OO.XX....', 'X');
--> 7|5|6
SELECT ttt_best_move('X..XO...O', 'X');
--> 7

-- A lost player still blocks.
SELECT ttt_outcome('.OX.X....', 'O'), ttt_best_move('.OX.X....', 'O');
--> X|7

-- Boards that play cannot reach have answers too.
SELECT ttt_best_move('XX.......', 'O'), ttt_outcome('XX.......', 'X');
--> 3|X

-- A finished board has no move, and its outcome needs no symbol.
SELECT ttt_best_move('XXXOO....', 'O'), ttt_outcome('XXXOO....', NULL), ttt_distance('XXXOO....', NULL),
  (SELECT count(*) FROM ttt_legal_moves('XXXOO....', 'O'));
--> NULL|X|0|0

SELECT * FROM ttt_legal_moves('XO..X...O', 'X');
--> 3|C1|XOX.X...O|draw|5|0|threat
--> 4|A2|XO.XX...O|X|3|1|fork
--> 6|C2|XO..XX..O|draw|5|0|threat
--> 7|A3|XO..X.X.O|X|3|1|fork
--> 8|B3|XO..X..XO|draw|5|0|NULL

-- A threat that was there already is not a new one.
SELECT name, idea FROM ttt_legal_moves('XX.OO....', 'X');
--> C1|win
--> C2|block
--> A3|NULL
--> B3|NULL
--> C3|NULL
