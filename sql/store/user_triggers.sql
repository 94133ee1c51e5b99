-- Statements that drop the oldest of the user's triggers that is older than ours, and create it again.
-- SQLite stores each as 'CREATE TRIGGER ' followed by its name, with no schema.
SELECT printf('DROP TRIGGER main."%w"', name), 'CREATE TRIGGER main.' || substr(sql, 16)
FROM main.sqlite_schema
WHERE type = 'trigger' AND tbl_name = 'ttt_games' COLLATE NOCASE AND rowid < (
  SELECT rowid FROM main.sqlite_schema WHERE type = 'trigger' AND name = 'ttt_games_check_insert')
ORDER BY rowid
LIMIT 1
