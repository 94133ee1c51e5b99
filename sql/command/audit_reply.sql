-- For ttt --audit: grades the reply ?2 to the question ?1, under the numbering ?3. It returns whether that was no legal move.
-- A puzzle goes by its answers, and a given position by the judge.
UPDATE temp.question SET reply = ?2, result = (
  SELECT CASE
    WHEN ?2 IS NULL THEN 'no move'
    WHEN verdict IN ('illegal', 'unreadable') THEN verdict
    WHEN theme IN ('win', 'save') THEN iif(
      ttt_place(board, ?2, turn, ?3) IN (SELECT ttt_place(board, value, turn) FROM json_each(answers)), 'right', 'wrong')
    WHEN verdict IS NULL THEN 'unproved'
    ELSE iif(verdict IN ('blunder', 'mistake'), 'wrong', 'right') END
  FROM (SELECT ttt_judge(board, turn, ?2, ?3) AS verdict LIMIT 1 OFFSET 0))
WHERE id = ?1
RETURNING result IN ('illegal', 'unreadable')
