-- For ttt --match: the openings of the file ?4 as a JSON array, under the numbering ?1 and the rules ?2. ?3 is its name.
SELECT json_group_array(moves), count(*) FROM ttt_read(?4, ?1, ?2)
WHERE ttt_assert(error IS NULL AND ttt_rules(moves) = ?2 AND ttt_winner(ttt_board_at(moves)) IS NULL,
  ?3 || ', ' || coalesce(error, printf('line %d: that is no start of a game of %s', line, ?2)))
