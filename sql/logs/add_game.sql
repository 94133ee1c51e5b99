INSERT INTO main.ttt_games (moves, resigned, board, turn, winner, x_player, o_player, seed)
VALUES (?1, ?2, ?3, ?4, ?5, :x, :o, ttt_store_value('seed'))
