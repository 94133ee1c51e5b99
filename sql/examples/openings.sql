-- The commonest openings up to symmetry, and one player's first blunder in each game.
--   sqlite3 < sql/examples/openings.sql
.load build/ttt
SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1');
--> Stored 7 games and rejected 3 (first at line 8, ply 3: C3 is taken by X (game 7, 'minnow' against 'pike')). 7 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves.

-- The board after two plies, turned so that alike openings are one.
SELECT ttt_orient(ttt_board_at(moves, 2)) AS opening, count(*) AS games, sum(winner IS 'X') AS x_wins
FROM ttt_games
WHERE opening IS NOT NULL
GROUP BY opening
ORDER BY games DESC, opening;
--> O...X....|2|0
--> X...O....|2|2
--> .O..X....|1|1
--> .X..O....|1|0
--> XO.......|1|1

-- Beside min(), SQLite takes the other columns from the row that has the minimum.
SELECT game, min(ply), name || ' instead of ' || best_name
FROM ttt_mistakes
WHERE player = 'minnow' AND verdict = 'blunder'
GROUP BY game;
--> 2|4|C1 instead of B1
--> 4|2|B1 instead of B2
