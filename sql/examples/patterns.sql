-- Finds the games that passed through a pattern. In a GLOB, ? stands for any cell.
--   sqlite3 < sql/examples/patterns.sql
.load build/ttt
SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1');
--> Stored 7 games and rejected 3 (first at line 8, ply 3: C3 is taken by X (game 7, 'minnow' against 'pike')). 7 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves.

-- X in the centre and in the top left corner.
SELECT id, min(ply), winner FROM ttt_games, ttt_review(moves)
WHERE board_after GLOB 'X???X????' GROUP BY id;
--> 1|3|X
--> 4|3|X

-- X in two opposite corners around an O, whichever way the board is turned.
SELECT id, board_after FROM ttt_games, ttt_review(moves)
WHERE ttt_orient(board_after) = ttt_orient('X...O...X');
--> 2|X...O...X
--> 7|..X.O.X..
