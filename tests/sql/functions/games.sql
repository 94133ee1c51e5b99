-- Games as values.
.nullvalue NULL

SELECT ttt_moves('b2 a1'), ttt_moves('o:b2'), ttt_moves('X:B2'), quote(ttt_moves('')), ttt_moves('o:');
--> B2 A1|O:B2|B2|''|O:
SELECT ttt_plies('O:B2 A1 C3'), ttt_first('O:B2 A1 C3'), ttt_plies(''), ttt_first('');
--> 3|O|0|X

SELECT value, ttt_board_at('O:B2 A1', value) FROM generate_series(-3, 3);
--> -3|NULL
--> -2|.........
--> -1|....O....
--> 0|.........
--> 1|....O....
--> 2|X...O....
--> 3|NULL

-- Play goes on while the side to move has a strategy.
SELECT ttt_continue('A1', NULL, 'classic'), ttt_continue('A1 B2', NULL, 'classic'), ttt_continue('O:', NULL, 'cad');
--> A1 B2|A1 B2|O:B2
SELECT ttt_winner(ttt_board_at(ttt_continue('', 'perfect', 'perfect')));
--> draw

SELECT ttt_moves('B2 A1 B2');
--> error: ttt_moves: ply 3: B2 is taken by X
SELECT ttt_plies('A1 A2 B1 B2 C1 C2');
--> error: ttt_plies: ply 6: the game is over: X won
SELECT ttt_plies('A1 A2 B1 B2 C1 C3 A3');
--> error: ttt_plies: ply 6: the game is over: X won
SELECT ttt_moves_error('B2 A4'), ttt_moves_error('B2 pass');
--> ply 2: 'A4' is off the 3x3 board|ply 2: 'pass' is not a move

-- A log with a row per move is sorted by number, even where the order is text.
SELECT ttt_group_moves(column1, column2) FROM (VALUES ('10', 'c1'), ('8', 'a1'), ('9', 'b2'));
--> A1 B2 C1
