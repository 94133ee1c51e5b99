-- Ratings by one of the log's own columns, which ttt_logged keeps in `fields`.
--   sqlite3 < sql/examples/by_column.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1') LIKE 'Stored 7 games%';
--> 1
SELECT event, player, games, round(rating), round(low), round(high)
FROM (SELECT json_extract(fields, '$.event') AS event, json_group_array(game) AS ids FROM ttt_logged GROUP BY 1),
  ttt_ratings(ids);
--> autumn|minnow|1|1651.0|1210.0|2092.0
--> autumn|pike|2|1499.0|1175.0|1822.0
--> autumn|trout|3|1350.0|1068.0|1633.0
--> spring|trout|2|1626.0|1286.0|1966.0
--> spring|minnow|4|1437.0|1222.0|1651.0
--> spring|pike|2|1437.0|1098.0|1775.0
