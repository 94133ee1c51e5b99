-- Whether the row lacks anything, is not canonical, or has a strategy to move.
  NEW.board IS NULL
  OR NEW.moves IS NULL
  OR NEW.moves <> ttt_moves(NEW.moves)
  OR NEW.board <> ttt_board_at(NEW.moves)
  OR NEW.winner IS NOT CASE WHEN NEW.resigned IS NULL THEN ttt_winner(NEW.board)
    WHEN NEW.resigned = 'X' THEN 'O' WHEN NEW.resigned = 'O' THEN 'X' ELSE 0 END
  OR NEW.turn IS NOT iif(NEW.winner IS NULL, ttt_turn(NEW.board, ttt_first(NEW.moves)), NULL)
  OR (NEW.x_strategy NOT NULL
      AND (NEW.turn = 'X' OR NEW.x_strategy GLOB '*[^a-z]*' OR NEW.x_strategy IN ('', 'none')))
  OR (NEW.o_strategy NOT NULL
      AND (NEW.turn = 'O' OR NEW.o_strategy GLOB '*[^a-z]*' OR NEW.o_strategy IN ('', 'none')))
  OR (NEW.seed <> '' AND NEW.started_at <> '' AND NEW.updated_at <> '') IS NOT TRUE
