-- Which of ttt_games and ttt_meta exist, as the bits that ext/store/schema.c names.
-- Every move asks this, so all else is in other_parts.sql.
SELECT max(lower(name) = 'ttt_games')
     + 2 * max(lower(name) = 'ttt_meta')
     + 16 * max(type <> 'table' OR rootpage = 0)
FROM main.sqlite_schema
WHERE type <> 'trigger' AND name COLLATE NOCASE IN ('ttt_games', 'ttt_meta')
