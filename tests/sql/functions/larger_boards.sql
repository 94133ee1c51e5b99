-- Larger boards go through the same functions.
.nullvalue NULL

SELECT ttt_board('3x4k3'), ttt_board('4X3K4: x... .o.. ....'), ttt_board('3x3k3:'), ttt_moves('5x5k4'), ttt_moves('5x5k4:o: c3, b2');
--> 3x4k3:.../.../.../...|4x3k4:X.../.O../....|.........|5x5k4:|5x5k4:O:C3 B2
SELECT ttt_board_at('4x3k3:O:d1 A3'), ttt_cell('H8', '8x8k5'), ttt_cell_name(6, '5x4k4'), ttt_place('4x3k3', 5, 'X');
--> 4x3k3:...O/..../X...|64|A2|4x3k3:..../X.../....
SELECT ttt_moves('4x3k3:12 5', 'from1'), ttt_moves('4x3k3:3', 'down0'), ttt_group_moves(column1, '5x5k4:' || column2)
FROM (VALUES (1, 'e5'), (2, 'a1'));
--> 4x3k3:D3 A2|4x3k3:B1|5x5k4:E5 A1

-- Short diagonals count, a line neither wraps nor jumps a gap, and a longer line wins.
SELECT ttt_winner('4x4k3:..../X.../.X../..X.'), ttt_winner('8x3k3:......XX/X......./........'),
  ttt_winner('5x3k3:OO.OO/...../.....'), ttt_winner('5x3k3:...../OOOO./.....'), ttt_winner('3x5k4:XXX/X../.../.../...');
--> X|NULL|NULL|O|NULL
SELECT ttt_orient('4x3k3:..../..../...X'), ttt_orient('4x4k3:..../X.../..../....');
--> 4x3k3:X.../..../....|4x4k3:.X../..../..../....

SELECT ttt_board_error(column1) FROM (VALUES ('X.../.O../..../....'), ('X....O..........'), ('21x3k3'), ('4x4k5'),
  ('4x4k3 X...'), ('4x4k3:X../.../...'));
--> 4 rows in 'X.../.O../..../....', expected 3; a larger board starts with its rules, such as '4x4k4:'
--> 16 cells in 'X....O..........', expected 9; a larger board starts with its rules, such as '4x4k4:'
--> rules '21x3k3': width and height run from 3 to 20
--> rules '4x4k5': k runs from 3 to the longer side, 4
--> rules '4x4k3' need a colon after them, and take one suffix: +gravity, +misere, +exact or +renju
--> 3 rows in 'X../.../...', expected 4
SELECT ttt_cell(1, '4x4');
--> error: ttt_cell: '4x4' is not rules such as '5x5k4' or 'connect4'
SELECT ttt_moves('4x4k3:7', 'keypad');
--> error: ttt_moves: ply 1: 'keypad' numbers 3x3 boards only
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, '4x4k3:A1'), (2, '5x5k4:B1'));
--> error: ttt_group_moves: ply 2: the rules change to 5x5k4

-- The centre rounds up and to the left, and the corners follow.
SELECT ttt_continue('4x6k4', 'classic', NULL), ttt_continue('4x6k4:B3', NULL, 'classic'), ttt_continue('4x6k4:B3', NULL, 'cad');
--> 4x6k4:B3|4x6k4:B3 A1|4x6k4:B3 A6

-- Distances stop at 16 cells. Above that, slow means that a win in one was passed over.
SELECT ttt_distance('4x3k3', 'X'), ttt_distance('4x4k3', 'O'), ttt_distance('4x4k4', 'X'), ttt_distance('5x4k3', 'X');
--> 7|5|16|NULL
SELECT DISTINCT outcome, distance FROM ttt_legal_moves('5x5k3:...../...../..X../...../.....', 'O');
--> X|NULL
SELECT name, verdict FROM ttt_review('5x5k3:C3 A1 C2 A5 B2') WHERE mover = 'X';
--> C3|good
--> C2|good
--> B2|slow

-- Stored games, the prompt and the reports.
SELECT ttt_new_game('X', 'player', NULL, '4x3k3');
--> 4x3k3:
-->    A   B   C   D
--> 1  . | . | . | .
-->   ---+---+---+---
--> 2  . | . | . | .
-->   ---+---+---+---
--> 3  . | . | . | .
--> Your move (X).
SELECT * FROM ttt_sheet;
--> error: ttt_sheet: game 1 is 4 wide, but the sheet is 3: use ttt_cells
SELECT ttt_new_game('O', 'player', 'classic', '3x5k4') NOT NULL;
--> 1
UPDATE ttt_sheet SET B = 'O' WHERE row = 5;
SELECT ttt_new_game(NULL, NULL, NULL, '8x8k5') NOT NULL, ttt_hint() LIKE '%Hint: %. The outcome is not proved.';
--> 1|1
SELECT id, x_strategy, o_strategy, moves, (SELECT count(*) FROM ttt_cells WHERE game = id) FROM ttt_games;
--> 1|NULL|perfect|4x3k3:|12
--> 2|classic|NULL|3x5k4:O:B5 B3|15
--> 3|NULL|strong|8x8k5:|64
UPDATE ttt_cells SET mark = 'X' WHERE game = 3 AND name = 'H8';
SELECT ttt_plies(moves), turn FROM ttt_games WHERE id = 3;
--> 2|X
DELETE FROM ttt_games;
INSERT INTO ttt_games(moves) VALUES ('5x5k4:C3 C2');
SELECT ply, name, best_name IN ('B2', 'D2', 'B4', 'D4'), verdict FROM ttt_mistakes;
--> 2|C2|1|blunder
