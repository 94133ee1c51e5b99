-- A game that goes on in a later part of its log keeps its first record and its earlier refusals.
UPDATE main.ttt_logged
SET game_hash = ?2,
  (x_refused, o_refused) = (SELECT total(side = 'X'), total(side = 'O') FROM main.ttt_refusals WHERE game = ?1)
WHERE game = ?1
