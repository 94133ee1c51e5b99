-- SQLite can drop neither a table while the user's statement runs, nor a UNIQUE column. So the
-- columns that format 4 had in ttt_logs stay, unused.
ALTER TABLE main.ttt_logs ADD COLUMN source TEXT;
ALTER TABLE main.ttt_logs ADD COLUMN reading INTEGER;
UPDATE main.ttt_logs SET source = name, name = NULL;
DELETE FROM main.ttt_log_marks;
