-- Rules, and their aliases.
SELECT ttt_moves('Connect4: d d e c'), ttt_board('misère'), ttt_moves('GOMOKU:h8i9j10'), ttt_moves('gomoku+misere');
--> 7x6k4+gravity:D6 D5 E6 C6|3x3k3+misere:.../.../...|15x15k5:H8 I9 J10|15x15k5+misere:
SELECT ttt_board_error(column1) FROM (VALUES ('3x3k3m'), ('connect4+misere'), ('4x4k3+gravity+misere'), ('21x21k5'));
--> rules '3x3k3' need a colon after them, and take one suffix: +gravity, +misere, +exact or +renju
--> rules 'connect4' need a colon after them, and take one suffix: +gravity, +misere, +exact or +renju
--> rules '4x4k3+gravity' need a colon after them, and take one suffix: +gravity, +misere, +exact or +renju
--> rules '21x21k5': width and height run from 3 to 20

-- Gravity: a column is a move, and nothing floats.
SELECT ttt_moves('connect4:4453', 'columns1'), ttt_moves('connect4:3,3,4,2', 'columns0'),
  ttt_moves('12x5k4+gravity:12 1', 'columns1'), ttt_moves('15x4k4+gravity:O O'), ttt_moves('connect4:O: d X d'),
  ttt_moves('connect4:[{"column": 3}, {"col": "d"}]', 'columns0');
--> 7x6k4+gravity:D6 D5 E6 C6|7x6k4+gravity:D6 D5 E6 C6|12x5k4+gravity:L5 A5|15x4k4+gravity:O4 O3|7x6k4+gravity:O:D6 D5|7x6k4+gravity:D6 D5
SELECT ttt_moves_error(column1, 'columns1') FROM (VALUES ('connect4:D3'), ('connect4:1111111'), ('connect4:8'),
  ('connect4:h'), ('4453'));
--> ply 1: D3 would float: the free cell of its column is D6
--> ply 7: column A is full
--> ply 1: 8 is off the board: 'columns1' runs from 1 to 7
--> ply 1: 'h' is off the 7x6 board
--> ply 1: 'columns1' is for rules with gravity, such as 'connect4'
SELECT ttt_board_error('4x3k3+gravity:..../.X../....');
--> the mark at B2 floats above the free cell B3
SELECT ttt_valid('4x3k3+gravity:..../.X../.O..', 'X'), ttt_valid('4x3k3+gravity:..../.X../.O..', 'O');
--> 0|1
SELECT ttt_place('4x3k3+gravity', column1, 'X') FROM (VALUES (2), ('b'), ('B3'), (10));
--> 4x3k3+gravity:..../..../.X..
--> 4x3k3+gravity:..../..../.X..
--> 4x3k3+gravity:..../..../.X..
--> 4x3k3+gravity:..../..../.X..
SELECT ttt_cell('3,4', 'connect4', 'rowcol1'), ttt_cell_name(4, 'connect4'), ttt_orient('4x4k3+gravity:..../..../..../...X');
--> 18|D1|4x4k3+gravity:..../..../..../X...
SELECT name, idea, missed_win, missed_block FROM ttt_review('connect4:c c d d e a g') WHERE ply > 4;
--> E6|fork|0|0
--> A6||0|1
--> G6||1|0
SELECT ttt_outcome(column1 || '+gravity', 'X') FROM (VALUES ('4x3k3'), ('4x4k4'), ('5x5k4'), ('6x5k4'), ('6x4k4'), ('6x6k4'));
--> X
--> draw
--> draw
--> draw
--> O
--> O
SELECT ttt_new_game('connect4', 'none') IS NULL, ttt_play(4) IS NULL, ttt_play('D') IS NULL, ttt_move(1, 'e') IS NULL;
--> 0|0|0|0
UPDATE ttt_cells SET mark = 'O' WHERE game = 1 AND name = 'A1';
--> error: ttt_cells: A1 would float: the free cell of its column is A6
SELECT ttt_play(36);
--> 7x6k4+gravity:
-->     A B C D E F G
-->  1  . . . . . . .
-->  2  . . . . . . .
-->  3  . . . . . . .
-->  4  . . . . . . .
-->  5  . . . O . . .
-->  6 [O]. . X X . .
--> X to move.
SELECT count(*) FROM ttt_audit('SELECT ttt_best_move(:board, :symbol)', NULL, '4x3k3+gravity');
--> 0

-- Misere: a line loses.
SELECT ttt_winner('misere:XXX/OO./...'), ttt_outcome('4x3k3+misere', 'X'), ttt_distance('4x3k3+misere', 'X');
--> O|O|11
SELECT group_concat(name) FROM ttt_legal_moves('misere', 'X') WHERE best;
--> B2
SELECT ttt_explain('misere:B2 A1 B1 C3 B3');
--> X's B3 at move 5 completed a line. A2 would have stopped that. In theory the
--> game turned at move 3, where X's B1 gave away a draw.
-- No strategy but random completes a line while it has another move.
SELECT strategy.column1, count(*) > 0
FROM (VALUES ('random'), ('easy'), ('medium'), ('hard'), ('classic'), ('cad'), ('strong'), ('perfect')) AS strategy,
  (VALUES ('misere'), ('4x3k3+misere')) AS rules, generate_series(1, 30) AS seed,
  ttt_review(ttt_continue(rules.column1, strategy.column1, 'random', seed.value)) AS move
WHERE mover = 'X' AND ttt_winner(board_after) = 'O'
  AND EXISTS (SELECT 1 FROM ttt_legal_moves(board_before, 'X') AS other WHERE ttt_winner(other.board_after) IS NOT 'O')
GROUP BY 1;
--> random|1

-- Boards to 20x20.
SELECT ttt_cell('T20', '20x20k5'), ttt_moves('gomoku:(8, 8) (10, 12)', 'rowcol1'), ttt_moves('gomoku:O1 O:O2');
--> 400|15x15k5:H8 L10|15x15k5:O1 O2
SELECT ttt_moves_error('20x20k5:r1c2'), ttt_moves('20x20k5:<r1c2> r1-c2');
--> ply 1: 'r1c2' may be a row and a column, or cells in the columns R and C|20x20k5:B1 R1 C2
SELECT ttt_winner(ttt_board_at('gomoku:M1 A5 N1 A7 O1 A9 A2 A11 B2')) IS NULL,
  ttt_winner(ttt_board_at('gomoku:A1 A5 B1 A7 C1 A9 E1 A11 F1 A13 D1'));
--> 1|X
WITH game(board) AS (SELECT ttt_board_at(ttt_continue(column1, 'random', 'easy', value))
  FROM (VALUES ('connect4'), ('20x20k5'), ('9x12k4+misere'), ('12x3k3'), ('3x20k5+gravity')), generate_series(1, 5))
SELECT count(*), sum(ttt_board(ttt_text(board)) = board), sum(ttt_valid(board)) FROM game;
--> 25|25|25
INSERT INTO ttt_games(moves) VALUES (ttt_continue('20x20k20', 'random', 'random'));
SELECT ttt_plies(moves), winner FROM ttt_games WHERE id = 2;
--> 400|draw
INSERT INTO ttt_games(moves) VALUES ('20x20k5');
SELECT count(*), count(DISTINCT rowid) FROM ttt_cells;
--> 842|842

-- An open three wins, unless the other side has a run of fours.
SELECT ttt_outcome(ttt_board_at('gomoku:H8 A1 I8 A3 J8 A15'), 'X'),
  ttt_outcome(ttt_board_at('gomoku:H8 B2 I8 C2 J8 D2'), 'O');
--> X|O
-- A review goes on past a position that is out of reach: O's block leaves the game open.
SELECT ttt_config('search_limit', 100000);
--> 100000
SELECT ply, outcome_before, verdict, missed_win FROM ttt_review('gomoku:H8 G8 I8 A1 J8 A3 K8 A15 O15 O1 O4 L8') WHERE ply > 8;
--> 9|X||1
--> 10|||0
--> 11|X||1
--> 12|||0
SELECT ttt_outcome('gomoku', 'X');
--> error: ttt_outcome: not proved within the search_limit of 100000 nodes: raise it with ttt_config
