-- Ours may be those of format 1, or may have gone along with a table that was renamed.
DROP TRIGGER IF EXISTS main.ttt_games_check_insert;
DROP TRIGGER IF EXISTS main.ttt_games_check_update;
DROP TRIGGER IF EXISTS main.ttt_games_derive_insert;
DROP TRIGGER IF EXISTS main.ttt_games_derive_update;
DROP TRIGGER IF EXISTS main.ttt_games_logged_delete;
DROP TRIGGER IF EXISTS main.ttt_games_logged_update;
DROP TRIGGER IF EXISTS main.ttt_games_logged_rewrite;
DROP TRIGGER IF EXISTS main.ttt_games_logged_replace;
