-- For ttt --match: a row for each opening. They are those of the JSON array ?1, or else come from the rules ?2 and the seed ?3.
-- A bot that never moves leaves a game at its opening.
SELECT value FROM json_each(?1)
UNION ALL
SELECT moves FROM ttt_match('SELECT NULL', 'SELECT NULL', iif(?1 IS NULL, 1000000, 0), ?2, ?3) WHERE number % 2 = 1
