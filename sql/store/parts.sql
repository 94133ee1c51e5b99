-- Which parts of the store exist, as the bits that ext/store/schema.c names.
SELECT max(lower(name) = 'ttt_games' AND type <> 'trigger')
     + 2 * max(lower(name) = 'ttt_meta' AND type <> 'trigger')
     + 4 * (sum(type = 'trigger' AND lower(tbl_name) = 'ttt_games') = 4)
     + 8 * max(type <> 'trigger' AND (type <> 'table' OR rootpage = 0))
FROM main.sqlite_schema
WHERE name COLLATE NOCASE IN (
  'ttt_games', 'ttt_meta', 'ttt_games_check_insert', 'ttt_games_check_update',
  'ttt_games_derive_insert', 'ttt_games_derive_update')
