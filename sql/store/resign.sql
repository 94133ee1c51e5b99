UPDATE main.ttt_games SET resigned = ?2,
-- include if_unchanged.sql
