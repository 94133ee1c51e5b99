-- The filter is the board.
WITH RECURSIVE position(board, turn) AS (
  VALUES (ttt_board(), 'X')
  UNION
  SELECT board_after, ttt_turn(board_after) FROM position, ttt_legal_moves(board, turn))
SELECT board, turn, ttt_winner(board) AS winner, ttt_outcome(board, turn) AS outcome,
  ttt_distance(board, turn) AS distance, ttt_best_move(board, turn) AS best_cell
FROM position
WHERE :has_filter1 IS NULL OR board IS :filter1
