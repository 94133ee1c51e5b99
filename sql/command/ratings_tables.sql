-- For the league table. A match has filled in move_time already.
CREATE TEMP TABLE IF NOT EXISTS move_time (name TEXT PRIMARY KEY, mean);
CREATE TEMP TABLE rating (rules, player, strategy, pool INTEGER, games, rating, low, high, critical, accuracy, chance, ungraded,
  ahead_of_next, distinct_games, first_move, wins, draws, losses, forfeits, ms_per_move, name);
CREATE INDEX temp.by_pool ON rating (pool, rules);
CREATE TEMP TABLE meeting (rules, player, strategy, opponent, opponent_strategy, results);
CREATE INDEX temp.by_pair ON meeting (player, opponent);
