-- Every game that a strategy can meet, with its chance against random play as a share of 9!.
CREATE TABLE ending AS
WITH RECURSIVE game(strategy, side, board, turn, share) AS (
  VALUES ('perfect', 'X', ttt_board(), 'X', 362880), ('perfect', 'O', ttt_board(), 'X', 362880),
    ('classic', 'O', ttt_board(), 'X', 362880)
  UNION ALL
  SELECT strategy, side, board_after, ttt_turn(board_after),
    iif(turn = side, share, share / (9 - length(replace(board, '.', ''))))
  FROM game, ttt_legal_moves(board, turn)
  WHERE turn <> side OR cell = ttt_strategy_move(board, turn, strategy))
SELECT strategy, side, share, ttt_winner(board) = side AS won,
  ttt_winner(board) NOT IN (side, 'draw') AS lost
FROM game WHERE turn IS NULL;

-- perfect never loses, and wins 191/192 moving first and 866/945 moving second.
SELECT sum(lost), sum(share), sum(won * share) * 192.0 / 362880 FROM ending
WHERE strategy = 'perfect' AND side = 'X';
--> 0|362880|191.0
SELECT sum(lost), sum(share), sum(won * share) * 945.0 / 362880 FROM ending
WHERE strategy = 'perfect' AND side = 'O';
--> 0|362880|866.0

SELECT sum(lost), count(*) FROM ending WHERE strategy = 'classic';
--> 12|489
