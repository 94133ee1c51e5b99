-- Results by one of the log's own columns, which ttt_read keeps in `fields`.
--   sqlite3 < sql/examples/by_column.sql
.load build/ttt

SELECT json_extract(fields, '$.event') AS event, count(*) AS games,
  sum(ttt_winner(ttt_board_at(moves)) = 'X') AS x_wins,
  round(avg(ttt_accuracy(moves, 'O')), 2) AS o_accuracy
FROM ttt_read(readfile('sql/examples/games.csv'), 'from1')
WHERE error IS NULL
GROUP BY event;
--> autumn|3|1|0.83
--> spring|4|3|0.38
