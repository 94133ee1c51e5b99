-- Games are summed up one by one, in the table's order, so that no sort has a row for every move.
SELECT player, strategy,
  sum(accurate + mistakes + blunders) AS graded,
  total(accurate) / sum(accurate + mistakes + blunders) AS accuracy,
  sum(mistakes) AS mistakes,
  sum(blunders) AS blunders,
  sum(missed_wins) AS missed_wins,
  sum(missed_blocks) AS missed_blocks,
  sum(ungraded) AS ungraded,
  max(put_off)
FROM (
  SELECT x_player AS player, x_strategy AS strategy,
    -- include grades.sql
    ON r.mover = 'X'
  WHERE (:by_player IS NULL OR x_player IS :player)
    AND (:by_strategy IS NULL OR x_strategy IS :strategy)
  GROUP BY g.id
  UNION ALL
  SELECT o_player, o_strategy,
    -- include grades.sql
    ON r.mover = 'O'
  WHERE (:by_player IS NULL OR o_player IS :player)
    AND (:by_strategy IS NULL OR o_strategy IS :strategy)
  GROUP BY g.id)
GROUP BY player, strategy
