-- Moves in lost positions are not graded, and neither are those whose verdict is unproved.
SELECT player, strategy,
  count(*) FILTER (WHERE verdict <> 'lost') AS graded,
  avg(verdict IN ('good', 'slow')) FILTER (WHERE verdict <> 'lost') AS accuracy,
  count(*) FILTER (WHERE verdict = 'mistake') AS mistakes,
  count(*) FILTER (WHERE verdict = 'blunder') AS blunders,
  count(*) FILTER (WHERE missed_win) AS missed_wins,
  count(*) FILTER (WHERE missed_block) AS missed_blocks
FROM (
  -- include sides.sql
)
LEFT JOIN ttt_review(moves) ON mover = side
GROUP BY player, strategy
