-- For ttt --match: the columns that its table has beside the ratings.
CREATE TEMP TABLE record (player TEXT PRIMARY KEY, wins, draws, losses, forfeits, ms_per_move);
INSERT INTO record
SELECT iif(side = 'X', x_player, o_player), sum(winner = side), sum(winner = 'draw'), sum(winner NOT IN (side, 'draw')),
  sum(resigned IS side), (SELECT mean FROM move_time WHERE name = iif(side = 'X', x_player, o_player))
FROM played JOIN ttt_games ON id = game, (SELECT 'X' AS side UNION ALL SELECT 'O') GROUP BY 1;
