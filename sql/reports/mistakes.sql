-- The filters are player and strategy.
SELECT g.id AS game, r.ply,
  iif(r.mover = 'X', g.x_player, g.o_player) AS player,
  iif(r.mover = 'X', g.x_strategy, g.o_strategy) AS strategy,
  r.board_before AS board, r.name, r.best_name, r.verdict
FROM chosen_games AS g CROSS JOIN ttt_review(g.moves) AS r
WHERE (:has_filter1 IS NULL OR g.x_player IS :filter1 OR g.o_player IS :filter1)
  AND (:has_filter2 IS NULL OR g.x_strategy IS :filter2 OR g.o_strategy IS :filter2)
  AND (:has_filter1 IS NULL OR iif(r.mover = 'X', g.x_player, g.o_player) IS :filter1)
  AND r.ply > coalesce((SELECT opening FROM details WHERE details.game = g.id), 0)
  AND r.verdict IN ('mistake', 'blunder')
