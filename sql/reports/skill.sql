-- Each competitor with its seats, as in "X1 O7". ext/tables/skill.c grades those.
SELECT player, strategy, group_concat(seat, ' ')
FROM (
  SELECT x_player AS player, x_strategy AS strategy, 'X' || id AS seat FROM chosen_games
  UNION ALL
  SELECT o_player, o_strategy, 'O' || id FROM chosen_games)
WHERE (:by_player IS NULL OR player IS :player) AND (:by_strategy IS NULL OR strategy IS :strategy)
GROUP BY player, strategy
