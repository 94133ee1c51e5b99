SELECT player, strategy,
  count(*) AS games,
  sum(result IS side) AS wins,
  sum(result IS 'draw') AS draws,
  sum(result IS iif(side = 'X', 'O', 'X')) AS losses,
  sum(result IS NULL) AS unfinished
FROM (
  SELECT player, strategy, side,
    -- include winner.sql
    AS result
  FROM (
    -- include sides.sql
  ))
GROUP BY player, strategy
