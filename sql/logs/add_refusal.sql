INSERT INTO main.ttt_refusals (game, ply, side, text, cause) VALUES (?1, ?2, ?3, ?4, ?5)
