-- Whether the triggers exist, and the tables of logs and grades, as the bits that ext/store/schema.c names.
SELECT 4 * (sum(type = 'trigger' AND lower(tbl_name) = 'ttt_games' AND name NOT LIKE '%logged%') = 4)
     + 8 * (sum(name LIKE '%logged%' AND lower(tbl_name) IN ('ttt_games', 'ttt_logged')) = 3)
         * max(lower(name) = 'ttt_grades')
FROM main.sqlite_schema
WHERE name COLLATE NOCASE IN (
  'ttt_games_check_insert', 'ttt_games_check_update', 'ttt_games_derive_insert', 'ttt_games_derive_update',
  'ttt_logged', 'ttt_games_logged_delete', 'ttt_games_logged_update', 'ttt_grades')
