-- Ratings by one of the log's own columns, which ttt_logged keeps in `fields`.
--   sqlite3 < sql/examples/by_column.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1') LIKE 'Stored 7 games%';
--> 1
SELECT event, player, games, round(rating), round(low), round(high)
FROM (SELECT json_extract(fields, '$.event') AS event, json_group_array(game) AS ids FROM ttt_logged GROUP BY 1),
  ttt_ratings(ids);
--> autumn|minnow|1|1623.0|1197.0|2050.0
--> autumn|pike|2|1524.0|1182.0|1866.0
--> autumn|trout|3|1349.0|1058.0|1639.0
--> spring|trout|2|1587.0|1273.0|1900.0
--> spring|pike|2|1466.0|1165.0|1767.0
--> spring|minnow|4|1449.0|1231.0|1667.0
