-- The filter is the board. Nobody chose the moves of a set opening, so they are left out.
-- Equal games are counted first, so that each is reviewed once.
SELECT board_before AS board, mover, name, max(outcome) AS outcome,
  sum(copies) AS games,
  sum(copies * (result IS 'X')) AS x_wins,
  sum(copies * (result IS 'O')) AS o_wins,
  sum(copies * (result IS 'draw')) AS draws
FROM (
  SELECT moves, count(*) AS copies, coalesce((SELECT opening FROM details WHERE game = id), 0) AS opening,
    -- include winner.sql
    AS result
  FROM chosen_games
  GROUP BY moves, resigned, opening), ttt_review(moves)
WHERE ply > opening AND (:has_filter1 IS NULL OR board_before IS :filter1)
GROUP BY board_before, mover, name
