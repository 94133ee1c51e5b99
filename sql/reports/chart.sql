-- The rows of ttt_ratings_svg: a heading for each pool, and then its players.
-- ?1 is NULL for all games, an array of ids, or an object with such an array for each titled part.
WITH part(number, title, ids) AS (
  SELECT 0, NULL, coalesce(?1, (SELECT json_group_array(id) FROM main.ttt_games)) WHERE json_type(?1) IS NOT 'object'
  UNION ALL
  SELECT id, key, value FROM json_each(?1) WHERE json_type(?1) = 'object'),
rated AS MATERIALIZED (
  SELECT number, title, rules, pool, rating, low, high, dense_rank() OVER (PARTITION BY number, rules ORDER BY pool) AS nth,
    coalesce(player || ' (' || strategy || ')', player, strategy, '(no name)') AS name
  FROM part, ttt_ratings(ids) WHERE pool IS NOT NULL)
SELECT text, rating IS NULL, round(rating), round(low), round(high) FROM (
  SELECT DISTINCT number, rules, pool, NULL AS rating, NULL AS low, NULL AS high,
    'Ratings in ' || rules || coalesce(', ' || title, '')
    || iif(nth > 1, printf(', pool %d, which no game connects with those above', nth), ', with 95% intervals') AS text
  FROM rated
  UNION ALL
  SELECT number, rules, pool, rating, low, high, iif(length(name) > 60, substr(name, 1, 59) || '…', name) FROM rated)
ORDER BY number, rules, pool, rating DESC NULLS FIRST, text
