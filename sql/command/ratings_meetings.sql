-- For the league table: what each player of the pool ?1 scored against each, row by row.
WITH p AS (SELECT row_number() OVER (ORDER BY rowid) AS place, * FROM temp.rating WHERE pool = ?1)
SELECT a.place || ' ' || a.name,
  (SELECT results FROM temp.meeting AS m
   WHERE m.rules = a.rules AND (m.player, m.strategy, opponent, opponent_strategy) IS (a.player, a.strategy, b.player, b.strategy))
FROM p AS a, p AS b ORDER BY a.place, b.place
