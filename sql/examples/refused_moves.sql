-- The share of each player's attempts that were not legal moves.
--   sqlite3 < sql/examples/refused_moves.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/moves.csv'), 'rowcol1') LIKE 'Stored 3 games%';
--> 1
WITH seat(player, side, refused, moves) AS (
  SELECT x_player, 'X', x_refused, moves FROM ttt_games JOIN ttt_logged ON game = id
  UNION ALL
  SELECT o_player, 'O', o_refused, moves FROM ttt_games JOIN ttt_logged ON game = id)
SELECT player, sum(refused) AS refused,
  round(total(refused) / sum(refused + (ttt_plies(moves) + (ttt_first(moves) = side)) / 2), 2) AS rate
FROM seat
GROUP BY player;
--> minnow|1|0.17
--> pike|0|0.0
--> trout|0|0.0
