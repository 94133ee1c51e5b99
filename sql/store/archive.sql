-- Statements that delete the rows without a game from ttt_logged, if ?1 is 'logged', and so on.
-- Where ttt_games was renamed to season1, they are first copied to season1_logged. Our trigger went
-- along with the table, and so tells its new name.
SELECT
  coalesce((
    SELECT printf('CREATE TABLE main."%w_%w" AS SELECT * FROM %s', tbl_name, ?1, orphans)
    FROM main.sqlite_schema
    WHERE type = 'trigger' AND name = 'ttt_games_logged_delete' AND tbl_name <> 'ttt_games' COLLATE NOCASE),
    'SELECT 0'),
  'DELETE FROM ' || orphans
FROM (SELECT printf('main.ttt_%s WHERE game NOT IN (SELECT id FROM main.ttt_games)', ?1) AS orphans)
