INSERT OR REPLACE INTO main.ttt_logged (game, log, id_hash, game_hash, text_hash, fields, x_refused, o_refused)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
