-- strong against classic on 8x8k5, on each side of 100 seeded random openings of two plies.
CREATE TABLE opening AS
SELECT substr(ttt_continue('8x8k5', 'random', 'random', value), 1, 11) AS moves FROM generate_series(1, 100);
CREATE TABLE clock AS SELECT julianday('now') AS start;
CREATE TABLE played AS
SELECT 'X' AS side, ttt_continue(moves, 'strong', 'classic') AS moves FROM opening
UNION ALL
SELECT 'O', ttt_continue(moves, 'classic', 'strong') FROM opening;

SELECT printf('strong against classic: %d won, %d drawn, %d lost; %.0f ms a move',
  sum(winner = side), sum(winner = 'draw'), sum(winner NOT IN (side, 'draw')),
  (julianday('now') - start) * 86400000 / sum((ttt_plies(moves) - 1 - (side = 'O')) / 2))
FROM clock, (SELECT *, ttt_winner(ttt_board_at(moves)) AS winner FROM played);
