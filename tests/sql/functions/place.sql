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
