-- One side's moves in one game. Those in lost positions are not graded, nor are unproved ones.
    count(*) FILTER (WHERE r.verdict IN ('good', 'slow')) AS accurate,
    count(*) FILTER (WHERE r.verdict = 'mistake') AS mistakes,
    count(*) FILTER (WHERE r.verdict = 'blunder') AS blunders,
    count(*) FILTER (WHERE r.missed_win) AS missed_wins,
    count(*) FILTER (WHERE r.missed_block) AS missed_blocks
