-- For ttt --audit: the share of right answers by theme and depth, and then of all. Unproved ones are in no share.
SELECT theme, depth, asked, solved, round(1.0 * solved / graded, 2) AS share,
  iif(graded, round(max(wilson_bound(solved, graded, -1), 0), 2), NULL) AS low, iif(graded, round(wilson_bound(solved, graded, 1), 2), NULL) AS high,
  chance, no_move, asked - graded AS unproved
FROM (
  SELECT is_total, iif(is_total, 'all', theme) AS theme, iif(is_total, NULL, depth) AS depth, count(*) AS asked,
    sum(result = 'right') AS solved, sum(result <> 'unproved') AS graded, round(avg(chance), 2) AS chance,
    sum(result IN ('no move', 'illegal', 'unreadable')) AS no_move
  FROM temp.question, (SELECT 0 AS is_total UNION ALL SELECT 1) GROUP BY 1, 2, 3)
ORDER BY is_total, theme DESC, depth
