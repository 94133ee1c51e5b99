-- For ttt --match: game ?4 of the bots ?2 and ?3 in the match ?1, if the store has it.
SELECT id, moves, winner FROM ttt_match_games JOIN ttt_games ON id = game
WHERE (match_id, x_bot, o_bot, number) = (?1, ?2, ?3, ?4)
