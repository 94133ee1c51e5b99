    -- Both games in ttt's own form, each ending in a space unless it has no moves, and whether one starts the other.
    (SELECT *, instr(after, before) = 1 OR instr(before, after) = 1 AS is_same_game, ttt_plies(after) AS plies FROM (
      SELECT ttt_moves(coalesce(NEW.moves, '')) || iif(ttt_plies(coalesce(NEW.moves, '')), ' ', '') AS after,
        iif(ttt_moves_error(OLD.moves) IS NULL, ttt_moves(OLD.moves) || iif(ttt_plies(OLD.moves), ' ', ''), '') AS before))
