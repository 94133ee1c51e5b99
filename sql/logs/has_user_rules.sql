-- Whether a trigger of the user's, or a conflict clause, may act when a game is inserted.
SELECT 1 FROM (SELECT * FROM main.sqlite_schema UNION ALL SELECT * FROM temp.sqlite_schema)
WHERE tbl_name LIKE 'ttt%' AND (sql LIKE '%ON CONFLICT%' AND name = 'ttt_games' COLLATE NOCASE OR type = 'trigger' AND name NOT IN (
  'ttt_games_check_insert', 'ttt_games_check_update', 'ttt_games_derive_insert', 'ttt_games_derive_update',
  'ttt_games_logged_delete', 'ttt_games_logged_update', 'ttt_games_logged_rewrite', 'ttt_games_logged_replace'))
