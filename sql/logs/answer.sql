-- Puts the facts ?1 about a log into words: the facts with `summary`, `remarks`, `error` and `cause`
-- filled in, then the summary, and the error. ?2 is whether the games were stored.
-- It runs once for each file of a pile, so it makes no temporary table unless it has to ask.
WITH counts AS (
  SELECT
    json_extract(?1, '$.new') AS new, json_extract(?1, '$.known') AS known,
    json_extract(?1, '$.updated') AS updated, json_extract(?1, '$.unfinished') AS unfinished,
    json_extract(?1, '$.rejected') AS rejected, json_extract(?1, '$.similar') AS similar),

other_kinds AS (
  SELECT ' Games of other kinds: '
    || group_concat(json_extract(value, '$.games') || ' of ' || quote(substr(json_extract(value, '$.text'), 1, 40)), ', ')
    || iif(json_array_length(?1, '$.other_kinds') > 8, ' and more.', '.')
  FROM json_each(?1, '$.other_kinds') WHERE key < 8),

unknown_results AS (
  SELECT ' Results not understood: ' || group_concat(quote(substr(json_extract(value, '$.text'), 1, 40)), ', ')
    || iif(json_array_length(?1, '$.unknown_results') > 8, ' and more.', '.')
  FROM json_each(?1, '$.unknown_results') WHERE key < 8),

unconfirmed AS (
  SELECT ' The games do not confirm ' || group_concat(quote(role.value) || ' as ' || role.key, ' or ')
    || ': name such a column to use it.'
  FROM json_each(?1, '$.unconfirmed') AS guess, json_each(guess.value) AS role),

-- For example "game = UUID + GameNumber, moves = move1 to move9".
columns AS (
  SELECT group_concat(key || ' = ' || CASE
    WHEN type = 'text' THEN value
    WHEN json_array_length(value) > 3 THEN json_extract(value, '$[0]') || ' to ' || json_extract(value, '$[#-1]')
    ELSE (SELECT group_concat(name.value, ' + ') FROM json_each(role.value) AS name) END, ', ')
  FROM json_each(?1, '$.columns') AS role),

-- Two long games may differ only late, so the moves that they start with are left out.
difference(game, field, old, new, skipped) AS (
  SELECT json_extract(value, '$.game'), json_extract(value, '$.field'),
    nullif(json_extract(value, '$.from'), ''), nullif(json_extract(value, '$.to'), ''), ''
  FROM json_each(?1, '$.similar.differences')
  UNION ALL
  SELECT game, field, substr(old, instr(old, ' ') + 1), substr(new, instr(old, ' ') + 1), '...'
  FROM difference
  WHERE max(length(old), length(new)) > 40 AND instr(old, ' ') > 0
    AND substr(old, 1, instr(old, ' ')) = substr(new, 1, instr(old, ' '))),

differences AS (
  SELECT group_concat(printf(' Game %d, %.40s: from %s to %s.', game, field,
    iif(old IS NULL, 'nothing', quote(skipped || substr(old, 1, 40) || iif(length(old) > 40, '...', ''))),
    iif(new IS NULL, 'nothing', quote(skipped || substr(new, 1, 40) || iif(length(new) > 40, '...', '')))), '')
  FROM (SELECT *, min(length(old)) FROM difference GROUP BY game)),

-- The OFFSETs keep SQLite from merging these steps, which would work each text out several times.
parts AS (
  SELECT *,
    CASE json_extract(?1, '$.not_recorded') WHEN 0 THEN ''
      WHEN new + known THEN ' Found no moves, so only the results count.'
      ELSE printf(' Found no moves for %d of the games, so only their results count.', json_extract(?1, '$.not_recorded')) END
    || coalesce((SELECT * FROM unconfirmed), '')
    || coalesce((SELECT * FROM other_kinds), '') || coalesce((SELECT * FROM unknown_results), '')
    || iif(new + known > 0 AND NOT json_extract(?1, '$.has_names'), ' Found no names of players.', '')
    || iif(json_extract(?1, '$.is_unicode'), '', ' The file is not UTF-8, and was read as Windows-1252.') AS remarks,
    CASE WHEN similar IS NOT NULL AND NOT ?2 THEN printf(
      'nothing was stored, because the log %s %d stored game%s (%d to %d)%s.%s'
        || ' Replacing them would change %d and remove %d, and adding the log would store %d more',
      iif(json_extract(similar, '$.is_reread'), 'has the records of', 'resembles'),
      json_extract(similar, '$.games'), iif(json_extract(similar, '$.games') = 1, '', 's'),
      json_extract(similar, '$.first'), json_extract(similar, '$.last'),
      iif(json_extract(similar, '$.is_reread'), ', which were read in another way', ''), (SELECT * FROM differences),
      json_extract(similar, '$.changed'), json_extract(similar, '$.removed'), json_extract(similar, '$.added'))
    END AS question
  FROM counts
  LIMIT 1 OFFSET 0),

words AS (
  SELECT ltrim(remarks) AS remarks, coalesce(question, json_extract(?1, '$.cause')) AS cause,
    coalesce(question || ': give ''replace'' or ''add'' as if_similar', json_extract(?1, '$.error')) AS error,
    printf(iif(?2, 'Stored %d game%s and rejected %d', 'Would store %d game%s and reject %d'),
      new, iif(new = 1, '', 's'), rejected)
    || iif(rejected > 0, ' (' || iif(rejected > 1, 'first at ', '') || json_extract(?1, '$.rejections[0].first') || ')', '')
    || printf('. %d new, %d known already', new, known)
    || iif(updated > 0, printf(' (%d brought up to date)', updated), '')
    || printf(', %d unfinished.', unfinished)
    || iif(similar IS NULL, '', printf(' This replaces an earlier version: %d changed and %d removed.',
      json_extract(similar, '$.changed'), json_extract(similar, '$.removed')))
    || remarks || ' Columns: ' || (SELECT * FROM columns) || '.' AS summary
  FROM parts
  LIMIT 1 OFFSET 0)

SELECT json_set(?1, '$.summary', iif(error IS NULL, summary, NULL), '$.remarks', remarks, '$.error', error, '$.cause', cause),
  summary, error
FROM words
