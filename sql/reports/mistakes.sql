SELECT g.id AS game, r.ply,
  iif(r.mover = 'X', g.x_player, g.o_player) AS player,
  iif(r.mover = 'X', g.x_strategy, g.o_strategy) AS strategy,
  r.board_before AS board, r.name, r.best_name, r.verdict
FROM main.ttt_games AS g, ttt_review(g.moves) AS r
WHERE r.verdict IN ('mistake', 'blunder')
