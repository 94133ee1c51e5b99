-- BEFORE triggers refuse, because a row that has reached an AFTER trigger can no longer be kept
-- out. AFTER triggers derive. Each names its columns, so users can change their own columns
-- without the extension.

CREATE TRIGGER IF NOT EXISTS main.ttt_games_check_insert BEFORE INSERT ON ttt_games
BEGIN
  SELECT CASE
    -- include illegal.sql
    -- include contradiction.sql
  END;
END;

CREATE TRIGGER IF NOT EXISTS main.ttt_games_check_update
BEFORE UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed ON ttt_games
BEGIN
  SELECT CASE
    -- include illegal.sql
    WHEN NEW.moves IS NOT OLD.moves OR NEW.resigned IS NOT OLD.resigned THEN NULL
    -- include contradiction.sql
  END;
END;

CREATE TRIGGER IF NOT EXISTS main.ttt_games_derive_insert AFTER INSERT ON ttt_games
BEGIN
  UPDATE ttt_games SET
    -- include derive.sql
    updated_at = coalesce(nullif(updated_at, ''), CURRENT_TIMESTAMP)
  WHERE id = NEW.id;
  SELECT RAISE(ABORT, 'ttt_games: a trigger or constraint kept the game from being completed')
  WHERE changes() = 0 AND EXISTS (SELECT 1 FROM ttt_games WHERE id = NEW.id);
END;

-- Runs only for a stale row. A move through ttt_cells arrives complete, and so does derive.sql's.
CREATE TRIGGER IF NOT EXISTS main.ttt_games_derive_update
AFTER UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed, started_at,
  updated_at ON ttt_games
WHEN NEW.moves IS NULL
  OR NEW.moves <> ttt_moves(NEW.moves)
  OR NEW.board IS NOT ttt_board_at(NEW.moves)
  OR NEW.resigned NOT IN ('X', 'O')
  OR NEW.winner IS NOT
    CASE NEW.resigned WHEN 'X' THEN 'O' WHEN 'O' THEN 'X' ELSE ttt_winner(NEW.board) END
  OR NEW.turn IS NOT iif(NEW.winner IS NULL, ttt_turn(NEW.board, ttt_first(NEW.moves)), NULL)
  OR CASE NEW.turn WHEN 'X' THEN NEW.x_strategy WHEN 'O' THEN NEW.o_strategy END IS NOT NULL
  OR NEW.x_strategy GLOB '*[^a-z]*' OR NEW.x_strategy IN ('', 'none')
  OR NEW.o_strategy GLOB '*[^a-z]*' OR NEW.o_strategy IN ('', 'none')
  OR (NEW.seed <> '' AND NEW.started_at <> '' AND NEW.updated_at <> '') IS NOT 1
  OR (NEW.moves <> OLD.moves AND NEW.updated_at = OLD.updated_at AND NEW.updated_at <> CURRENT_TIMESTAMP
      AND ttt_moves_error(OLD.moves) IS NULL AND NEW.moves <> ttt_moves(OLD.moves))
BEGIN
  UPDATE ttt_games SET
    -- include derive.sql
    updated_at = CASE
      WHEN updated_at <> '' AND updated_at IS NOT OLD.updated_at THEN updated_at
      WHEN updated_at <> '' AND moves IS OLD.moves AND resigned IS OLD.resigned
        AND coalesce(CASE turn WHEN 'X' THEN x_strategy WHEN 'O' THEN o_strategy END, '') = ''
        THEN updated_at
      ELSE CURRENT_TIMESTAMP
    END
  WHERE id = NEW.id;
  SELECT RAISE(ABORT, 'ttt_games: a trigger or constraint kept the game from being completed')
  WHERE changes() = 0 AND EXISTS (SELECT 1 FROM ttt_games WHERE id = NEW.id);
END;
