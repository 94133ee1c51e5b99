-- For ttt --import. Each file has a savepoint, whose journal would otherwise go to a file of its own.
PRAGMA temp_store = MEMORY;
PRAGMA cache_size = -32000;
CREATE TEMP TABLE remark (path, text, gist, kind, times, UNIQUE (kind, gist));
SELECT ttt_init();
BEGIN IMMEDIATE;
