-- Whether the triggers exist, and the tables beside ttt_games, as the bits that ext/store/schema.c names.
SELECT 4 * (sum(lower(tbl_name) = 'ttt_games' AND name NOT LIKE '%logged%') = 4)
     + 8 * (sum(lower(tbl_name) = 'ttt_games' OR type <> 'trigger') = 20)
FROM main.sqlite_schema
WHERE name COLLATE NOCASE IN (
  'ttt_games_check_insert', 'ttt_games_check_update', 'ttt_games_derive_insert', 'ttt_games_derive_update',
  'ttt_games_logged_delete', 'ttt_games_logged_update', 'ttt_games_logged_rewrite', 'ttt_games_logged_replace',
  'ttt_logged', 'ttt_logged_by_log', 'ttt_logs', 'ttt_logs_by_source', 'ttt_log_marks', 'ttt_details',
  'ttt_refusals', 'ttt_refusals_by_game', 'ttt_grades', 'ttt_matches', 'ttt_bots', 'ttt_match_games')
