-- easy, medium and hard.
CREATE TABLE choice AS
SELECT column1 AS level, board, turn, value AS seed, ttt_strategy_move(board, turn, column1, value) AS cell
FROM (VALUES ('easy'), ('medium'), ('hard')), ttt_positions, generate_series(1, 4) WHERE turn NOT NULL;

-- How often each takes a win, blocks when it has no win, and keeps the best outcome.
SELECT level, round(avg(iif(can_win, idea IS 'win', NULL)), 1),
  round(avg(iif(can_block AND NOT can_win, idea IS 'block', NULL)), 1), min(best)
FROM (SELECT *, EXISTS (SELECT 1 FROM ttt_legal_moves(board, turn) WHERE idea = 'win') AS can_win,
    EXISTS (SELECT 1 FROM ttt_legal_moves(board, turn) WHERE idea = 'block') AS can_block FROM choice) AS c
JOIN ttt_legal_moves(board, turn) AS m ON m.cell = c.cell GROUP BY level;
--> easy|1.0|0.7|0
--> hard|0.8|0.8|1
--> medium|1.0|1.0|0

-- hard picks among all the best moves.
SELECT group_concat(cell) FROM (
  SELECT DISTINCT ttt_strategy_move('....X....', 'O', 'hard', value) AS cell FROM generate_series(1, 50) ORDER BY 1);
--> 1,3,7,9

-- Each varies with the seed and repeats for the same one, on every board.
SELECT min(games > 3), min(repeats) FROM (
  SELECT count(DISTINCT ttt_continue(b.column1, l.column1, 'cad', value)) AS games,
    min(ttt_continue(b.column1, l.column1, 'cad', value) = ttt_continue(b.column1, l.column1, 'cad', value + 0.0)) AS repeats
  FROM (VALUES ('easy'), ('medium'), ('hard')) AS l, (VALUES (''), ('4x4k4'), ('7x7k4')) AS b, generate_series(1, 10)
  GROUP BY l.column1, b.column1);
--> 1|1
