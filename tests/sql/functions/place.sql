-- Cells, and making a move on a board.
.nullvalue NULL

SELECT ttt_cell('b2'), ttt_cell(' C1 '), ttt_cell('5'), ttt_cell(5.0), ttt_cell_name(8), ttt_cell_name('a3');
--> 5|3|5|5|B3|A3

-- Drivers bind whole numbers as floats, and the digit 0 is O.
SELECT ttt_place('.........', 3.0, 'x'), ttt_place('X........', 'B2', 0), ttt_place('xo.......', 9, 'O');
--> ..X......|X...O....|XO......O

SELECT ttt_place('....O....', 'B2', 'X');
--> error: ttt_place: B2 is taken by O
SELECT ttt_place('....O....', 'A1', 'O');
--> error: ttt_place: it is X's turn, not O's
SELECT ttt_place('XXXOO....', 6, 'O');
--> error: ttt_place: the game is over: X won
SELECT ttt_place('XOXXOOOXX', 1, 'O');
--> error: ttt_place: the game is over: it is a draw
SELECT ttt_place('.........', 0, 'X');
--> error: ttt_place: '0' is off the 3x3 board
SELECT ttt_place('.........', 10, 'X');
--> error: ttt_place: '10' is off the 3x3 board
SELECT ttt_place('.........', 4294967301, 'X');
--> error: ttt_place: '4294967301' is off the 3x3 board
SELECT ttt_place('.........', 'D1', 'X');
--> error: ttt_place: 'D1' is off the 3x3 board
SELECT ttt_place('.........', 2.5, 'X');
--> error: ttt_place: '2.5' is not a cell: use A1 to C3, or 1 to 9
SELECT ttt_place('.........', 5, 'Z');
--> error: ttt_place: 'Z' is not a symbol: use 'X' or 'O'

SELECT ttt_cell('2,3', NULL, 'rowcol1'), ttt_cell(4, NULL, 'from0'), ttt_cell('b1', '4x4k3', 'keypad');
--> 6|5|2
SELECT ttt_cell('4 5', NULL, 'from0');
--> error: ttt_cell: '4 5' is not one cell

-- Moves that are alike by symmetry get the same name, even where the board itself is symmetric.
SELECT group_concat(ttt_orient_cell('.........', value), ' '), ttt_orient_cell('..X.....O', 'C2') FROM generate_series(1, 9);
--> A1 B1 A1 B1 B2 B1 A1 B1 A1|B1
SELECT min(ttt_orient(ttt_place(ttt_orient(board), ttt_orient_cell(board, cell), turn)) = ttt_orient(board_after))
FROM ttt_positions, ttt_legal_moves(board, turn);
--> 1
