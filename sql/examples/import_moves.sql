-- Imports a log with a row per move. In game g3, minnow tries a taken cell and is asked again.
--   sqlite3 < sql/examples/import_moves.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/moves.csv'), 'rowcol1');
--> Stored 3 games and rejected 1 (line 16, ply 2: order 3 follows 1, so move 2 is missing (game 4, 'pike' against ?)). 3 new, 0 known already, 2 unfinished. Columns: game = game, order = ply, mover = player, row = row, col = col.
SELECT x_player, o_player, moves, o_refused FROM ttt_read(readfile('sql/examples/moves.csv'), 'rowcol1');
--> minnow|pike|B2 B1 A1 C3 A2 C2 A3|0
--> pike|trout|A1 B2 C3|0
--> trout|minnow|B2 A1|1
--> pike|||0
