CREATE INDEX IF NOT EXISTS main.ttt_logged_by_log ON ttt_logged (log);
CREATE INDEX IF NOT EXISTS main.ttt_refusals_by_game ON ttt_refusals (game);
CREATE INDEX IF NOT EXISTS main.ttt_logs_by_source ON ttt_logs (source) WHERE source IS NOT NULL;
