-- Writes two logs of a million rows: one with a row per game, and one with a row per move.
CREATE TABLE game AS
SELECT value AS id, 'player' || (value % 100) AS x, 'player' || (100 + value % 97) AS o,
  ttt_continue('', 'random', 'random', value) AS moves
FROM generate_series(1, 1000000);
.headers on
.mode csv
.once games.csv
SELECT x AS x_player, o AS o_player, (SELECT group_concat(cell, ' ') FROM ttt_review(moves)) AS moves FROM game;
.once moves.csv
SELECT id AS game_id, ply, iif(mover = 'X', x, o) AS player, (cell + 2) / 3 AS row, (cell - 1) % 3 + 1 AS col
FROM game, ttt_review(moves) LIMIT 1000000;
