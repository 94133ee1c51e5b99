-- Branches of a CASE that refuse a row which is no legal game. The functions raise their own
-- errors, which name the ply or the strategy. On a finished board a strategy has nothing to search.
    WHEN ttt_plies(NEW.moves) < 0 THEN NULL
    WHEN coalesce(NEW.x_strategy, NEW.o_strategy) IS NOT NULL
      AND ttt_continue('A1 A2 B1 B2 C1', NEW.x_strategy, NEW.o_strategy) IS NULL THEN NULL
    WHEN NEW.seed <> '' AND typeof(NEW.seed) <> 'integer'
      THEN RAISE(ABORT, 'ttt_games: seed must be a whole number')
    WHEN NEW.resigned <> '' AND upper(NEW.resigned) NOT IN ('X', 'O', '0')
      THEN RAISE(ABORT, 'ttt_games: resigned must be X, O or NULL')
    WHEN NEW.resigned <> '' AND ttt_winner(ttt_board_at(NEW.moves)) IS NOT NULL
      THEN RAISE(ABORT, 'ttt_games: resigned is set, but the moves finish the game')
