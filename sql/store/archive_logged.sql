-- Where ttt_games was renamed to season1, a statement that copies the logged rows of its games to
-- season1_logged. Our trigger went along with the table, and so tells its new name.
SELECT printf('CREATE TABLE main."%w_logged" AS SELECT * FROM main.ttt_logged'
  || ' WHERE game NOT IN (SELECT id FROM main.ttt_games)', tbl_name)
FROM main.sqlite_schema
WHERE type = 'trigger' AND name = 'ttt_games_logged_delete' AND tbl_name <> 'ttt_games' COLLATE NOCASE
  AND EXISTS (SELECT 1 FROM main.ttt_logged WHERE game NOT IN (SELECT id FROM main.ttt_games))
