-- Statements that delete the rows without a game from ttt_logged, if ?1 is 'logged', and so on.
-- Where ttt_games was renamed to season1, they are first copied to season1_logged. Our trigger went
-- along with the table, and so tells its new name.
--
-- That name may be taken. A copy of ours for an earlier season1 then moves aside, to season1_logged_2
-- or so. A table of the user's stays, and the new copy gets that other name.
WITH RECURSIVE archive(name) AS (
  SELECT tbl_name || '_' || ?1 FROM main.sqlite_schema
  WHERE type = 'trigger' AND name = 'ttt_games_logged_delete' AND tbl_name <> 'ttt_games' COLLATE NOCASE),
holder(is_ours) AS (
  SELECT type = 'table' AND sql GLOB 'CREATE TABLE *(*game INT,*' FROM main.sqlite_schema AS s, archive
  WHERE s.name = archive.name COLLATE NOCASE AND type <> 'trigger'),
spare(number) AS (
  SELECT 2 UNION ALL
  SELECT number + 1 FROM spare, archive, main.sqlite_schema AS s WHERE s.name = archive.name || '_' || number COLLATE NOCASE),
names AS (SELECT name, name || '_' || (SELECT max(number) FROM spare) AS spare, (SELECT is_ours FROM holder) AS is_ours FROM archive)
SELECT
  coalesce((SELECT printf('ALTER TABLE main."%w" RENAME TO "%w"', name, spare) FROM names WHERE is_ours), 'SELECT 0'),
  coalesce((SELECT printf('CREATE TABLE main."%w" AS SELECT * FROM %s', iif(is_ours IS 0, spare, name), orphans) FROM names), 'SELECT 0'),
  'DELETE FROM ' || orphans
FROM (SELECT printf('main.ttt_%s WHERE game NOT IN (SELECT id FROM main.ttt_games)', ?1) AS orphans)
