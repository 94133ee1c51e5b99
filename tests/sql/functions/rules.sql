SELECT ttt_rules('B2 A1'), ttt_rules('X...O....'), ttt_rules(''), ttt_rules('O:b2'), ttt_rules(NULL) IS NULL;
--> 3x3k3|3x3k3|3x3k3|3x3k3|1
SELECT ttt_rules('connect4: d d'), ttt_rules(' Gomoku'), ttt_rules('4x3k3+misere:X.../..../....');
--> 7x6k4+gravity|15x15k5|4x3k3+misere
SELECT ttt_rules('chess');
--> error: ttt_rules: this is neither a game (ply 1: 'chess' is not a move) nor a board (5 cells in 'chess', expected 9)

-- An id, moves and a board in one another's place.
SELECT * FROM ttt_review(1);
--> error: ttt_review: expected moves: for a stored game, pass (SELECT moves FROM ttt_games WHERE id = 1). Otherwise, ply 1: '1' needs a numbering: 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'
SELECT ttt_plies('X...O....');
--> error: ttt_plies: expected moves such as 'B2 A1', as in the column moves, but 'X...O....' is a board
SELECT ttt_text('B2 B1 A1');
--> error: ttt_text: expected a board, but 'B2 B1 A1' is a game: pass ttt_board_at(moves)
SELECT ttt_winner(7);
--> error: ttt_winner: expected a board: for a stored game, pass (SELECT board FROM ttt_games WHERE id = 7). Otherwise, 1 cell in '7', expected 9
SELECT count(*) FROM ttt_help('connect4') WHERE name IN ('ttt_new_game', 'ttt_import');
--> 2
