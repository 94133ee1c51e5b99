-- For ttt --audit: the three simplest questions that the bot got wrong.
SELECT printf('%s%s to move (%s%s): %s%s%s%s', char(10), turn, theme, coalesce(', depth ' || depth, ''),
  iif(reply IS NULL, 'no move', printf('%Q is %s', iif(length(reply) > 60, '…' || substr(reply, -59), reply), result)),
  coalesce('. Right: ' || (SELECT group_concat(value, ' ') FROM json_each(answers)), ''), char(10), ttt_text(board))
FROM temp.question WHERE result NOT IN ('right', 'unproved') ORDER BY depth NULLS LAST, id LIMIT 3
