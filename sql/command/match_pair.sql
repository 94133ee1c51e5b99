-- For ttt --match: notes that the games ?2 and ?3 came from the opening ?1. It returns NULL if that is new, and otherwise how they went.
INSERT INTO temp.first_pair (opening, games) VALUES (?1, json_array(?2, ?3))
ON CONFLICT (opening) DO UPDATE SET replay = iif(games = excluded.games, 'same', 'varied')
RETURNING replay
