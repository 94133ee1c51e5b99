-- Imports a log with a row per game, and lists the rows that it rejects.
--   sqlite3 < sql/examples/import_games.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1');
--> Stored 7 games and rejected 3 (first at line 8, ply 3: C3 is taken by X (game 7, 'minnow' against 'pike')). 7 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves.
SELECT error FROM ttt_read(readfile('sql/examples/games.csv'), 'from1') WHERE error IS NOT NULL;
--> line 8, ply 3: C3 is taken by X (game 7, 'minnow' against 'pike')
--> line 9, ply 6: the game is over: X won (game 8, 'pike' against 'trout')
--> line 10, ply 1: 0 is off the board: 'from1' runs from 1 to 9 (game 9, 'trout' against 'minnow')
