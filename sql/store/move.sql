UPDATE main.ttt_games SET moves = ?1,
-- include if_unchanged.sql
