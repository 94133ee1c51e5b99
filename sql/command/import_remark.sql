-- For ttt --import: a remark of the kind ?2 on the file ?1. It is the text ?3, or else each of the
-- rejections in the facts ?4. Remarks with the same gist are counted as one.
INSERT INTO temp.remark (path, kind, text, gist, times)
SELECT ?1, ?2, ?3, ?3, 1 WHERE ?3 IS NOT NULL
UNION ALL
SELECT ?1, ?2, json_extract(value, '$.first'), json_extract(value, '$.text'), json_extract(value, '$.games')
FROM json_each(?4, '$.rejections') WHERE true
ON CONFLICT (kind, gist) DO UPDATE SET times = times + excluded.times
