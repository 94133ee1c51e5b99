-- For ttt --import: ttt_inspect's answer, and from it why the log is refused, whether it has a legal
-- game, and what a dry run says. ?6 is the answer to similar games.
SELECT facts,
  iif(json_extract(facts, '$.similar') IS NULL, json_extract(facts, '$.error'),
    iif(?6 IS NULL, json_extract(facts, '$.cause') || ': give --replace or --add', NULL)),
  json_extract(facts, '$.games') > json_extract(facts, '$.rejected'),
  coalesce(json_extract(facts, '$.summary'),
    iif(?6 = 'add', printf('Would add %d games.', json_extract(facts, '$.similar.added')),
      printf('Would replace %d stored games: %d changed and %d removed.', json_extract(facts, '$.similar.games'),
        json_extract(facts, '$.similar.changed'), json_extract(facts, '$.similar.removed'))))
FROM (SELECT ttt_inspect(?1, ?2, ?3, ?4, ?5) AS facts LIMIT 1 OFFSET 0)
