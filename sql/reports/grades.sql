-- One side's moves in one game. Those in lost positions are not graded, nor are unproved ones.
    count(*) FILTER (WHERE r.verdict IN ('good', 'slow')) AS accurate,
    count(*) FILTER (WHERE r.verdict = 'mistake') AS mistakes,
    count(*) FILTER (WHERE r.verdict = 'blunder') AS blunders,
    count(*) FILTER (WHERE r.missed_win) AS missed_wins,
    count(*) FILTER (WHERE r.missed_block) AS missed_blocks,
    count(r.ply) - count(r.verdict) AS ungraded,
    :search IS NULL AND ttt_rules(g.moves) <> '3x3k3' AS put_off
  FROM chosen_games AS g
  LEFT JOIN ttt_review(iif(:search IS NULL AND ttt_rules(g.moves) <> '3x3k3', NULL, g.moves)) AS r
