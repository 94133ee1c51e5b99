-- An index may hold a move, so a deterministic function must choose it again in every version.
-- These sums pin the moves of each strategy in seeded games, at plies on both sides of the book's end.
CREATE TABLE position AS
WITH size(rules, games, earliest, plies) AS (VALUES ('3x3k3', 30, 0, 5), ('4x4k4', 10, 2, 8), ('5x5k4', 6, 4, 8), ('connect4', 96, 4, 12),
  ('6x5k4+gravity', 6, 6, 8), ('gomoku', 4, 6, 12), ('renju', 3, 6, 12), ('4x4k3+misere', 6, 2, 4))
SELECT rules, value AS seed, ttt_board_at(ttt_continue(rules || ':', 'level1', 'level2', value), earliest + value % plies) AS board
FROM size, generate_series(1, games);
DELETE FROM position WHERE board IS NULL OR ttt_winner(board) IS NOT NULL;
SELECT rules, group_concat(moves, ' ') FROM (
  SELECT rules, sum(seed * ttt_strategy_move(board, ttt_turn(board), column1, seed)) AS moves
  FROM position, (VALUES ('easy'), ('hard'), ('level3'), ('level6'), ('level8'), ('medium'), ('strong')) GROUP BY rules, column1)
GROUP BY rules;
--> 3x3k3|2071 2033 2494 2222 2222 2357 1691
--> 4x4k3+misere|108 159 161 267 276 79 252
--> 4x4k4|469 414 403 372 363 414 468
--> 5x5k4|271 224 174 144 144 187 144
--> 6x5k4+gravity|326 381 371 395 405 320 381
--> connect4|123693 116212 126075 118822 122587 127395 117340
--> gomoku|1263 1183 1052 862 1183 885 1183
--> renju|627 675 544 546 675 605 675
SELECT rules, sum(seed * ttt_best_move(board, ttt_turn(board))) FROM position WHERE rules NOT IN ('gomoku', 'renju') GROUP BY rules;
--> 3x3k3|1691
--> 4x4k3+misere|252
--> 4x4k4|468
--> 5x5k4|144
--> 6x5k4+gravity|367
--> connect4|117340
