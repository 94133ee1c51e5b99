-- For the league table: the players of the pool ?2, under the rules ?1.
SELECT name AS player, games, wins, draws, losses, forfeits, ms_per_move, rating, low, high,
  critical, accuracy, chance, ungraded, ahead_of_next
FROM temp.rating WHERE rules = ?1 AND pool IS ?2 ORDER BY rowid
