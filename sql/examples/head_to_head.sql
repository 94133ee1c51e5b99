-- Each player's wins, draws and losses against each opponent.
--   sqlite3 < sql/examples/head_to_head.sql
.load build/ttt

SELECT ttt_import(readfile('sql/examples/games.csv'), 'from1') LIKE 'Stored 7 games%';
--> 1
WITH seat(player, opponent, side, winner) AS (
  SELECT x_player, o_player, 'X', winner FROM ttt_games
  UNION ALL
  SELECT o_player, x_player, 'O', winner FROM ttt_games)
SELECT player, opponent, sum(winner = side) AS wins, sum(winner = 'draw') AS draws,
  sum(winner NOT IN (side, 'draw')) AS losses
FROM seat
WHERE winner IS NOT NULL
GROUP BY player, opponent;
--> minnow|pike|1|0|1
--> minnow|trout|1|1|1
--> pike|minnow|1|0|1
--> pike|trout|1|1|0
--> trout|minnow|1|1|1
--> trout|pike|0|1|1
