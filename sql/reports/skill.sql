-- Games are summed up one by one, in the table's order, so that no sort has a row for every move.
SELECT player, strategy,
  sum(accurate + mistakes + blunders) AS graded,
  total(accurate) / sum(accurate + mistakes + blunders) AS accuracy,
  sum(mistakes) AS mistakes,
  sum(blunders) AS blunders,
  sum(missed_wins) AS missed_wins,
  sum(missed_blocks) AS missed_blocks
FROM (
  SELECT x_player AS player, x_strategy AS strategy,
    -- include grades.sql
  FROM main.ttt_games AS g LEFT JOIN ttt_review(g.moves) AS r ON r.mover = 'X'
  GROUP BY g.id
  UNION ALL
  SELECT o_player, o_strategy,
    -- include grades.sql
  FROM main.ttt_games AS g LEFT JOIN ttt_review(g.moves) AS r ON r.mover = 'O'
  GROUP BY g.id)
GROUP BY player, strategy
