-- Two rows for each game, one for each side.
  SELECT 'X' AS side, x_player AS player, x_strategy AS strategy, moves, resigned FROM main.ttt_games
  UNION ALL
  SELECT 'O', o_player, o_strategy, moves, resigned FROM main.ttt_games
