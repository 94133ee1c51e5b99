-- A game that has only gone on keeps any names that the user has given its players.
UPDATE main.ttt_games
SET moves = ?1, resigned = ?2, board = ?3, turn = ?4, winner = ?5,
  x_player = coalesce(iif(:keeps_names, x_player, NULL), :x),
  o_player = coalesce(iif(:keeps_names, o_player, NULL), :o)
WHERE id = :id
