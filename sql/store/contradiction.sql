-- Branches of a CASE that refuse a derived column which is given and wrong.
    WHEN NEW.board <> '' AND ttt_board(NEW.board) <> ttt_board_at(coalesce(NEW.moves, ''))
      THEN RAISE(ABORT, 'ttt_games: board contradicts moves')
    WHEN NEW.turn <> '' AND (NEW.resigned <> '' OR replace(upper(NEW.turn), '0', 'O') IS NOT
        ttt_turn(ttt_board_at(coalesce(NEW.moves, '')), ttt_first(NEW.moves)))
      THEN RAISE(ABORT, 'ttt_games: turn contradicts moves and resigned')
    WHEN NEW.winner <> '' AND replace(NEW.winner, '0', 'O') COLLATE NOCASE IS NOT
        CASE WHEN NEW.resigned <> '' THEN iif(upper(NEW.resigned) = 'X', 'O', 'X')
        ELSE ttt_winner(ttt_board_at(NEW.moves)) END
      THEN RAISE(ABORT, 'ttt_games: winner contradicts moves and resigned')
