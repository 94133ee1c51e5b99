-- The filters are player and strategy. It is SQL, unlike the ratings, so that they use the indexes.
-- Games are counted by pairing and result first, and then each count goes to both sides.
SELECT
  iif(side = 'X', x_player, o_player) AS player,
  iif(side = 'X', x_strategy, o_strategy) AS strategy,
  sum(copies) AS games,
  sum(copies * (result IS side)) AS wins,
  sum(copies * (result IS 'draw')) AS draws,
  sum(copies * (result IS iif(side = 'X', 'O', 'X'))) AS losses,
  sum(copies * (result IS NULL)) AS unfinished
FROM (
  SELECT x_player, x_strategy, o_player, o_strategy,
    -- include winner.sql
    AS result,
    count(*) AS copies
  FROM chosen_games
  WHERE (:has_filter1 IS NULL OR x_player IS :filter1 OR o_player IS :filter1)
    AND (:has_filter2 IS NULL OR x_strategy IS :filter2 OR o_strategy IS :filter2)
    AND (:rules IS NULL OR ttt_rules(moves) = ttt_rules(:rules || ':'))
  GROUP BY 1, 2, 3, 4, 5)
CROSS JOIN (SELECT 'X' AS side UNION ALL SELECT 'O')
WHERE (:has_filter1 IS NULL OR player IS :filter1) AND (:has_filter2 IS NULL OR strategy IS :filter2)
GROUP BY player, strategy
