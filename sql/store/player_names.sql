-- What to call the players of game ?1. There is no row if their names do not tell them apart.
SELECT coalesce(nullif(x_player, ''), 'X'), coalesce(nullif(o_player, ''), 'O')
FROM main.ttt_games WHERE id = ?1 AND x_player IS NOT o_player
