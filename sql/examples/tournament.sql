-- Every strategy plays every other 100 times on each side. The seeds make it repeatable.
-- strong is left out, since on 3x3 it is perfect.
--   sqlite3 < sql/examples/tournament.sql
.load build/ttt
SELECT 'store format', ttt_init();
--> store format|5

WITH entrant(name) AS (VALUES ('perfect'), ('classic'), ('cad'), ('random'))
INSERT INTO ttt_games(x_strategy, o_strategy, seed)
SELECT x.name, o.name, value FROM entrant AS x, entrant AS o, generate_series(1, 100)
WHERE x.name <> o.name;

-- A win is a point and a draw half. The bar has a # for every 10 points.
SELECT printf('%-8s %4d won %4d drawn %4d lost  %.*c', strategy, wins, draws, losses,
  (wins + draws / 2) / 10, '#')
FROM ttt_scoreboard
ORDER BY 2 * wins + draws DESC;
--> perfect   189 won  411 drawn    0 lost  #######################################
--> cad       184 won  414 drawn    2 lost  #######################################
--> classic   183 won  415 drawn    2 lost  #######################################
--> random      4 won   40 drawn  556 lost  ##
