SELECT g.id AS game, r.ply,
  iif(r.mover = 'X', g.x_player, g.o_player) AS player,
  iif(r.mover = 'X', g.x_strategy, g.o_strategy) AS strategy,
  r.board_before AS board, r.name, r.best_name, r.verdict
FROM chosen_games AS g CROSS JOIN ttt_review(g.moves) AS r
WHERE (:by_player IS NULL OR g.x_player IS :player OR g.o_player IS :player)
  AND (:by_strategy IS NULL OR g.x_strategy IS :strategy OR g.o_strategy IS :strategy)
  AND (:by_player IS NULL OR iif(r.mover = 'X', g.x_player, g.o_player) IS :player)
  AND r.ply > coalesce((SELECT opening FROM details WHERE details.game = g.id), 0)
  AND r.verdict IN ('mistake', 'blunder')
