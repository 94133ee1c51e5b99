SELECT player, strategy,
  sum(games) AS games,
  sum(games * (result IS side)) AS wins,
  sum(games * (result IS 'draw')) AS draws,
  sum(games * (result IS iif(side = 'X', 'O', 'X'))) AS losses,
  sum(games * (result IS NULL)) AS unfinished
FROM (
  SELECT s.side,
    iif(s.side = 'X', x_player, o_player) AS player,
    iif(s.side = 'X', x_strategy, o_strategy) AS strategy,
    -- include winner.sql
    AS result,
    count(*) AS games
  FROM main.ttt_games CROSS JOIN (SELECT 'X' AS side UNION ALL SELECT 'O') AS s
  GROUP BY 1, 2, 3, 4)
GROUP BY player, strategy
