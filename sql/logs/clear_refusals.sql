-- Game ?1 is written again from ply ?2 on. Its log lacks the first ?3 refusals, so those stay.
DELETE FROM main.ttt_refusals
WHERE game = ?1 AND ply > ?2
  AND rowid NOT IN (SELECT rowid FROM main.ttt_refusals WHERE game = ?1 ORDER BY rowid LIMIT ?3)
