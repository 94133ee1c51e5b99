-- The table all_games: every finished game that X opens.
CREATE TABLE all_games AS
WITH RECURSIVE game(moves, board, turn) AS (
  VALUES ('', ttt_board(), 'X')
  UNION ALL
  SELECT ltrim(moves || ' ' || name), board_after, ttt_turn(board_after)
  FROM game, ttt_legal_moves(board, turn))
SELECT moves, board FROM game WHERE turn IS NULL;
