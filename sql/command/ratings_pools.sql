-- For the league table: each pool, with its title and its number of players.
SELECT rules, pool, rules || CASE
    WHEN pool IS NULL THEN ', with no finished game against another player'
    WHEN rules = lag(rules) OVER (ORDER BY min(rowid)) THEN ', a separate pool: no games connect it with those above, so its ratings do not compare'
    WHEN first_move IS NULL THEN ', where the games cannot separate the players from the first move: let them swap sides'
    ELSE printf(', where the first move is worth %d points', first_move) END,
  count(*)
FROM temp.rating GROUP BY rules, pool ORDER BY min(rowid)
