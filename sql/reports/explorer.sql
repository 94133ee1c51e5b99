-- The filter is the board.
-- Equal games are counted first, so that each is reviewed once.
SELECT board_before AS board, mover, name, max(outcome) AS outcome,
  sum(copies) AS games,
  sum(copies * (result IS 'X')) AS x_wins,
  sum(copies * (result IS 'O')) AS o_wins,
  sum(copies * (result IS 'draw')) AS draws
FROM (
  SELECT moves, count(*) AS copies,
    -- include winner.sql
    AS result
  FROM chosen_games
  GROUP BY moves, resigned), ttt_review(moves)
WHERE :has_filter1 IS NULL OR board_before IS :filter1
GROUP BY board_before, mover, name
