-- For ttt --report: a row for each set of rules under which the player ?1 has games, with its line of results.
SELECT ttt_rules(moves) AS rules,
  printf('%s in %s: %d won, %d drawn, %d lost and %d unfinished', ?1, ttt_rules(moves),
    total(winner = side), total(winner = 'draw'), total(winner NOT IN (side, 'draw')), total(winner IS NULL))
FROM ttt_games, (SELECT 'X' AS side UNION ALL SELECT 'O')
WHERE iif(side = 'X', x_player, o_player) = ?1
GROUP BY 1
ORDER BY count(*) DESC, 1
