-- Format 3 knew a game by other hashes. Their columns are renamed and emptied, since SQLite cannot
-- drop a table while the user's statement runs. ext/store/logs.c then gives these rows their logs.
-- Until then id_hash holds a game's place in a log without ids, which tells where one log ends.
ALTER TABLE main.ttt_logged RENAME COLUMN content TO game_hash;
ALTER TABLE main.ttt_logged RENAME COLUMN origin TO id_hash;
ALTER TABLE main.ttt_logged RENAME COLUMN log_records TO log;
ALTER TABLE main.ttt_logged RENAME COLUMN place TO text_hash;
UPDATE main.ttt_logged SET game_hash = NULL, id_hash = text_hash, log = NULL, text_hash = NULL;
