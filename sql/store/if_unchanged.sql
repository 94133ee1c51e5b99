-- The rest of an UPDATE of game ?7, which does nothing unless that still has the moves ?8 and goes on.
board = ?3, turn = ?4, winner = ?5, updated_at = coalesce(?6, CURRENT_TIMESTAMP)
WHERE id = ?7 AND ttt_moves(coalesce(moves, '')) = ?8 AND coalesce(resigned, '') = ''
