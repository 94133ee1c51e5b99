-- Each trigger hands the row to a ttt_store_ function, so that a file holds no rule of the game.
--
-- BEFORE triggers refuse, because a row that has reached an AFTER trigger can no longer be kept
-- out. AFTER triggers complete a row, and only one that needs it. Each names its columns, so users
-- can change their own columns without the extension.

CREATE TRIGGER main.ttt_games_check_insert BEFORE INSERT ON ttt_games
BEGIN
  SELECT ttt_store_check(NEW.moves, NEW.resigned, NEW.x_strategy, NEW.o_strategy, NEW.seed,
    NEW.board, NEW.turn, NEW.winner);
END;

-- When the game changes, its old board, turn and winner are no contradiction.
CREATE TRIGGER main.ttt_games_check_update
BEFORE UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed ON ttt_games
BEGIN
  SELECT iif(OLD.board IS NULL OR NEW.moves IS NOT OLD.moves OR NEW.resigned IS NOT OLD.resigned,
    ttt_store_check(NEW.moves, NEW.resigned, NEW.x_strategy, NEW.o_strategy, NEW.seed),
    ttt_store_check(NEW.moves, NEW.resigned, NEW.x_strategy, NEW.o_strategy, NEW.seed,
      NEW.board, NEW.turn, NEW.winner));
END;

-- Most imported games lack only these four columns. A row that is still stale afterwards is
-- completed by the next trigger.
CREATE TRIGGER main.ttt_games_derive_insert AFTER INSERT ON ttt_games
WHEN NEW.board IS NULL OR
  -- include stale.sql
BEGIN
  UPDATE ttt_games SET
    board = ttt_store_value('board', moves, resigned),
    turn = ttt_store_value('turn', moves, resigned),
    winner = ttt_store_value('winner', moves, resigned),
    seed = coalesce(seed, ttt_store_value('seed'))
  WHERE id = ttt_store_guard(NEW.id);
  -- include completed.sql
END;

-- The OFFSET keeps SQLite from merging the subqueries, which would play the game on again for
-- every column.
CREATE TRIGGER main.ttt_games_derive_update
AFTER UPDATE OF x_strategy, o_strategy, moves, resigned, board, turn, winner, seed, started_at,
  updated_at ON ttt_games
WHEN
  -- include stale.sql
  -- A move or a resignation that brought its derived columns along must still renew updated_at.
  OR ((NEW.moves <> OLD.moves OR NEW.resigned IS NOT OLD.resigned)
    AND NEW.updated_at = OLD.updated_at AND NEW.updated_at <> CURRENT_TIMESTAMP
    AND NOT ttt_store_stale(OLD.moves, OLD.resigned, OLD.x_strategy, OLD.o_strategy, OLD.seed,
      OLD.board, OLD.turn, OLD.winner, OLD.started_at, OLD.updated_at))
BEGIN
  UPDATE ttt_games SET
    (seed, moves, board, turn, winner, updated_at) = (
      SELECT dice, game, ttt_store_value('board', game, resigned),
        ttt_store_value('turn', game, resigned), ttt_store_value('winner', game, resigned),
        -- The time stays if the statement set it, or if nobody has moved or resigned.
        iif(updated_at <> '' AND (updated_at IS NOT OLD.updated_at
            OR (moves IS OLD.moves AND resigned IS OLD.resigned
              AND game = ttt_store_value('moves', moves, resigned))),
          updated_at, CURRENT_TIMESTAMP)
      FROM (
        SELECT dice, ttt_store_value('moves', moves, resigned, x_strategy, o_strategy, dice) AS game
        FROM (SELECT coalesce(nullif(seed, ''), ttt_store_value('seed')) AS dice)
        LIMIT 1 OFFSET 0)),
    resigned = ttt_store_value('resigned', moves, resigned),
    x_strategy = ttt_store_value('x_strategy', moves, resigned, x_strategy, o_strategy, seed),
    o_strategy = ttt_store_value('o_strategy', moves, resigned, x_strategy, o_strategy, seed),
    started_at = coalesce(nullif(started_at, ''), CURRENT_TIMESTAMP)
  WHERE id = ttt_store_guard(NEW.id);
  -- include completed.sql
END;

-- These three call no function, so they work without the extension. A foreign key would hold only
-- where a connection has turned them on.
CREATE TRIGGER main.ttt_games_logged_delete AFTER DELETE ON ttt_games
BEGIN
  DELETE FROM ttt_logged WHERE game = OLD.id;
  DELETE FROM ttt_details WHERE game = OLD.id;
  DELETE FROM ttt_refusals WHERE game = OLD.id;
  DELETE FROM ttt_match_games WHERE game = OLD.id;
END;

-- REPLACE deletes the old row without firing the trigger above. Only an id that has been used can
-- have rows, and a user's trigger may just have written those of a new one.
CREATE TRIGGER main.ttt_games_logged_replace AFTER INSERT ON ttt_games
WHEN NEW.id <= (SELECT seq FROM sqlite_sequence WHERE name = 'ttt_games')
  AND (NEW.id IN (SELECT game FROM ttt_logged) OR NEW.id IN (SELECT game FROM ttt_details)
    OR NEW.id IN (SELECT game FROM ttt_refusals) OR NEW.id IN (SELECT game FROM ttt_match_games))
BEGIN
  -- include forget.sql
END;

CREATE TRIGGER main.ttt_games_logged_update AFTER UPDATE OF id, rowid, oid, _rowid_ ON ttt_games
WHEN NEW.id <> OLD.id
BEGIN
  -- include forget.sql
  UPDATE ttt_logged SET game = NEW.id WHERE game = OLD.id;
  UPDATE ttt_details SET game = NEW.id WHERE game = OLD.id;
  UPDATE ttt_refusals SET game = NEW.id WHERE game = OLD.id;
  UPDATE ttt_match_games SET game = NEW.id WHERE game = OLD.id;
END;

-- Moves that are taken back take their refusals and their part of the opening along. Another game
-- keeps only an opening that it shares, and another ending has another reason.
CREATE TRIGGER main.ttt_games_logged_rewrite AFTER UPDATE OF moves, resigned ON ttt_games
WHEN NEW.resigned IS NOT OLD.resigned OR instr(coalesce(NEW.moves, '') || ' ', OLD.moves || ' ') <> 1
BEGIN
  UPDATE ttt_details SET (opening, reason) = (
    SELECT
      CASE WHEN is_same_game THEN min(opening, plies)
        WHEN opening > min(plies, ttt_plies(before)) THEN 0
        ELSE iif(ttt_board_at(after, max(opening, 0)) = ttt_board_at(before, max(opening, 0)), opening, 0) END,
      iif(after = before AND NEW.resigned IS OLD.resigned, reason, NULL)
    FROM
    -- include rewritten.sql
  ) WHERE game = NEW.id;
  DELETE FROM ttt_refusals WHERE game = NEW.id AND (
    SELECT NOT is_same_game OR ply > plies + 1 FROM
    -- include rewritten.sql
  );
  UPDATE ttt_logged SET (x_refused, o_refused) = (SELECT total(side = 'X'), total(side = 'O') FROM ttt_refusals WHERE game = NEW.id)
  WHERE game = NEW.id AND changes() > 0;
  DELETE FROM ttt_match_games WHERE game = NEW.id AND (
    SELECT after <> before FROM
    -- include rewritten.sql
  );
  DELETE FROM ttt_logged WHERE game = NEW.id AND (
    SELECT NOT is_same_game FROM
    -- include rewritten.sql
  );
END;
