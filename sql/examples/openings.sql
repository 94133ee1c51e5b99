-- The commonest openings up to symmetry, and one player's first blunder in each game.
--   sqlite3 < sql/examples/openings.sql
.load build/ttt
SELECT 'store format', ttt_init();
--> store format|2

.import --csv sql/examples/games.csv import_staging
INSERT INTO ttt_games(x_player, o_player, moves)
SELECT x_player, o_player, ttt_moves(moves, 'from1') FROM import_staging
WHERE ttt_moves_error(moves, 'from1') IS NULL;
DROP TABLE import_staging;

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
