-- What holds for the arguments of every function.
.nullvalue NULL

-- A NULL required argument gives NULL or no rows, whatever the others are.
SELECT ttt_winner(NULL), ttt_board(NULL), ttt_valid(NULL), ttt_place('junk', NULL, 'X'),
  ttt_best_move('.........', NULL), ttt_outcome('.........', NULL), ttt_moves(NULL),
  ttt_continue(NULL, 'cad', 'cad'), ttt_text(NULL), ttt_cell(NULL), ttt_play(NULL);
--> NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL
SELECT (SELECT count(*) FROM ttt_legal_moves('.........', NULL)), (SELECT count(*) FROM ttt_board_cells(NULL));
--> 0|0

-- A NULL optional argument is its default.
SELECT ttt_turn('.........', NULL), ttt_board('x........', NULL), ttt_cell('C3', NULL),
  ttt_board_at('B2 A1', NULL), ttt_moves('b2', NULL);
--> X|X........|9|O...X....|B2

-- The _error functions return the cause, for NULL too.
SELECT ttt_board_error('X...O....'), ttt_board_error(NULL), ttt_moves_error('B2'), ttt_moves_error(NULL);
--> NULL|the text is NULL|NULL|the text is NULL

SELECT ttt_winner('X...O...');
--> error: ttt_winner: 8 cells in 'X...O...', expected 9

-- The offending piece is cut short, and shown on one line as valid text.
SELECT ttt_winner(printf('%.100c', 'X'));
--> error: ttt_winner: 100 cells in 'XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...', expected 9
SELECT ttt_board_error(x'58002e2e2e2e2e2e2e'), ttt_board_error(x'58ff2e2e2e2e2e2e2e');
--> '�' in B1 is not X, O or an empty cell: give ttt_board the marks for those|'�' in B1 is not X, O or an empty cell: give ttt_board the marks for those

-- 64 KiB is read, and one byte more is not.
SELECT ttt_moves(printf('%-65536s', 'b2')), ttt_moves_error(printf('%-65537s', 'b2'));
--> B2|text of 65537 bytes is over the limit of 64 KiB

SELECT ttt_board_at('B2 A1', 1.5);
--> error: ttt_board_at: ply '1.5' is not a whole number
SELECT * FROM ttt_legal_moves('.........');
--> error: ttt_legal_moves: an argument is missing: use ttt_legal_moves(board, symbol)

-- Equal row numbers from different calls stay different rows under OR.
SELECT arg_board, mark FROM ttt_board_cells
WHERE (arg_board = 'X........' AND cell = 1) OR (arg_board = 'O........' AND cell = 1);
--> X........|X
--> O........|O

-- The arguments may come from a table on either side of the join.
CREATE TABLE position(board, turn);
INSERT INTO position VALUES ('XOXXOO...', 'X'), ('XOXXOOOX.', 'X'), ('XXXOO....', NULL);
SELECT board, count(*) FROM ttt_legal_moves(board, turn), position GROUP BY board;
--> XOXXOO...|3
--> XOXXOOOX.|1
SELECT count(*) FROM position, ttt_legal_moves(board, turn) WHERE cell = 9 OR name = 'a3';
--> 3
