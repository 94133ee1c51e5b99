-- For ttt --play: of the latest game against a level under the rules ?1, its id if it is unfinished, and its level.
SELECT iif(winner IS NULL, id, NULL), o_strategy FROM ttt_games
WHERE x_strategy IS NULL AND o_strategy GLOB 'level[1-8]' AND ttt_rules(moves) = ttt_rules(?1 || ':')
ORDER BY id DESC
