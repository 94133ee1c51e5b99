-- Connect Four is answered in full.
.nullvalue NULL
SELECT ttt_outcome('connect4', 'X'), ttt_distance('connect4', 'X'), ttt_cell_name(ttt_best_move('connect4', 'X'), 'connect4');
--> X|41|D6
SELECT group_concat(outcome || distance, ' ') FROM ttt_legal_moves('connect4', 'X');
--> O40 O42 draw42 X41 draw42 O42 O40
SELECT ttt_distance(ttt_board_at('connect4:a b a b a b'), 'X'), ttt_distance('6x6k4+gravity', 'X');
--> 1|NULL

-- The winner hurries and the loser stalls, so best play lasts as long as the distance says.
SELECT ttt_plies(ttt_continue(column1, 'perfect', 'strong')) - ttt_plies(column1) - ttt_distance(ttt_board_at(column1), 'X')
FROM (VALUES ('connect4:d d d d d c c c c e e e'), ('connect4:d c d d c e e c b b f f'));
--> 0
--> 0

-- hard varies, and keeps the outcome.
SELECT count(DISTINCT cell) > 1, min(best) FROM generate_series(1, 20),
  ttt_legal_moves(ttt_board_at('connect4:d a'), 'X')
WHERE cell = ttt_strategy_move(ttt_board_at('connect4:d a'), 'X', 'hard', value);
--> 1|1

SELECT count(verdict), count(best_name), count(critical) FROM ttt_review('connect4:d c d d c e e c');
--> 8|8|8
SELECT ttt_explain('connect4:a');
--> X went wrong with A6 at move 1. It lets O force a win in 20 moves: O's D6 keeps
--> the win whatever X replies. For X, D6 would have won.
SELECT ttt_explain('connect4:d d');
--> X had a forced win from the start, and has not let it go. From here it wins in
--> 20 moves.
SELECT problem FROM ttt_audit('SELECT min(cell) FROM ttt_legal_moves(:board, :symbol)', 'X', 'connect4') LIMIT 1;
--> blunder

-- Without the book, a low limit is still an error. It does not reach strong.
SELECT ttt_config('book'), ttt_config('book', 0), ttt_config('search_limit', 1000);
--> 1|0|1000
SELECT ttt_outcome('connect4', 'X');
--> error: ttt_outcome: not proved within the search_limit of 1000 nodes: raise it with ttt_config
SELECT ttt_strategy_move('connect4', 'X', 'strong');
--> 39

-- The score is 22 less the winner's discs at the end. These are the known scores of the first move.
SELECT ttt_config('book', 1), ttt_config('search_limit', 0);
--> 1|0
SELECT group_concat(score, ' '), min(row), sum(col) FROM (SELECT score, row, col FROM ttt_legal_moves(ttt_board('connect4'), 'X') ORDER BY col);
--> -2 -1 0 1 0 -1 -2|6|28
SELECT score FROM ttt_legal_moves(ttt_board_at('connect4:A B A B A B'), 'X') WHERE col IN (1, 7) ORDER BY col;
--> 18
--> -18
SELECT ply, theme, direction FROM ttt_review('connect4:D D C C B A G') WHERE ply > 3;
--> 4|allowed fork|NULL
--> 5|NULL|NULL
--> 6|NULL|NULL
--> 7|missed win|row
