-- The players' names are those of game ?9, if that is not NULL.
INSERT INTO main.ttt_games (moves, resigned, board, turn, winner, x_strategy, o_strategy, seed, x_player, o_player)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,
  (SELECT x_player FROM main.ttt_games WHERE id = ?9), (SELECT o_player FROM main.ttt_games WHERE id = ?9))
