  SELECT RAISE(ABORT, 'ttt_games: a trigger or constraint kept the game from being completed')
  WHERE changes() = 0 AND EXISTS (SELECT 1 FROM ttt_games WHERE id = NEW.id);
