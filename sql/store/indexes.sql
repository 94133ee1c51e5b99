CREATE INDEX IF NOT EXISTS main.ttt_logged_by_log ON ttt_logged (log);
CREATE INDEX IF NOT EXISTS main.ttt_refusals_by_game ON ttt_refusals (game);
