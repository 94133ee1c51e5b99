-- For ttt --audit: the faults of the bot ?1, under the rules ?2 and the numbering ?3, with ?4 retries.
-- The second column is the line of play that leads to each.
SELECT printf('%s by %s%s: %s was better, after %Q', problem, symbol, coalesce(' with ' || answer, ''), best_name, moves),
  symbol || ttt_first(moves) || moves || iif(ttt_plies(moves), ' ', '.')
FROM ttt_audit(?1, NULL, ?2, ?3, ?4)
