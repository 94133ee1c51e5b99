  ttt_store_stale(NEW.moves, NEW.resigned, NEW.x_strategy, NEW.o_strategy, NEW.seed,
    NEW.board, NEW.turn, NEW.winner, NEW.started_at, NEW.updated_at)
