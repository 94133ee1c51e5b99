-- Game ?8. If it has only gone on (?9), it keeps any names that the user has given its players.
UPDATE main.ttt_games
SET moves = ?1, resigned = ?2, board = ?3, turn = ?4, winner = ?5,
  x_player = coalesce(iif(?9, x_player, NULL), ?6),
  o_player = coalesce(iif(?9, o_player, NULL), ?7)
WHERE id = ?8
