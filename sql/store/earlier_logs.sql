-- The logs to compare with one that has the marks ?1, each with its reading and whether it may be
-- similar. They have an id below ?2, and the source ?3 unless that is NULL.
WITH span(first, last) AS MATERIALIZED (
  SELECT iif(?3 IS NULL, 1, (SELECT min(id) FROM main.ttt_logs WHERE source = ?3)),
    iif(?3 IS NULL, (SELECT max(id) FROM main.ttt_logs WHERE id < ?2),
      (SELECT max(id) FROM main.ttt_logs WHERE source = ?3 AND id < ?2))),
found(log, may_be_similar) AS (
  -- To compare a few logs is quicker than to look up every mark.
  SELECT id, true FROM span CROSS JOIN main.ttt_logs WHERE last - first < 4 AND id BETWEEN first AND last
  UNION ALL
  -- A common game is in any number of logs, so only the latest two count for it.
  -- The lowest two bits of a mark are the equal games that it stands for.
  SELECT m.log, sum(m.mark & 3) >= 2
  FROM span
  CROSS JOIN json_each(iif(last - first >= 4, ?1, '[]')) AS sought
  CROSS JOIN main.ttt_log_marks AS m
  WHERE m.mark = sought.value AND m.log <= last AND m.log >= coalesce((
    SELECT n.log FROM main.ttt_log_marks AS n
    WHERE n.mark = sought.value AND n.log BETWEEN first AND last
      AND (?3 IS NULL OR ?3 = (SELECT source FROM main.ttt_logs WHERE id = n.log))
      AND EXISTS (SELECT 1 FROM main.ttt_logged AS l WHERE l.log = n.log)
    ORDER BY n.log DESC LIMIT 1 OFFSET 1), first)
  GROUP BY m.log)
SELECT id, reading, may_be_similar
FROM found CROSS JOIN main.ttt_logs ON id = found.log
WHERE ?3 IS NULL OR source = ?3
