-- For the league table: the fit of the games ?1, made once. With ?2 it has the accuracies too.
INSERT INTO temp.rating
SELECT rules, player, strategy, pool, games, CAST(round(rating) AS INT), CAST(round(low) AS INT), CAST(round(high) AS INT),
  iif(?2, critical, NULL), iif(?2, round(accuracy, 3), NULL), iif(?2, round(chance, 3), NULL), iif(?2, ungraded, NULL),
  round(ahead_of_next, 3), distinct_games, CAST(round(first_move) AS INT), wins, draws, losses, forfeits,
  (SELECT mean FROM temp.move_time WHERE name = player),
  coalesce(player || ' (' || strategy || ')', player, strategy, '(no name)')
FROM ttt_ratings(?1) ORDER BY rules, pool NULLS LAST, rating DESC, player, strategy
