-- For ttt --match: one game of the bots ?1 and ?2 from the opening ?3, with the numbering ?4, the seed ?5 and ?6 retries.
SELECT moves, resigned, opening, refusals, reason, iif(resigned IS NULL, NULL, 'illegal move')
FROM ttt_match(?1, ?2, 1, iif(?3 GLOB '[0-9]*:*', '', '3x3k3:') || ?3, ?5, ?4, ?6)
