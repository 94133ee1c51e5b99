  DELETE FROM ttt_logged WHERE game = NEW.id;
  DELETE FROM ttt_details WHERE game = NEW.id;
  DELETE FROM ttt_refusals WHERE game = NEW.id;
  DELETE FROM ttt_match_games WHERE game = NEW.id;
