-- For ttt --audit: the first faults of the bot ?1, under the rules ?2 and the numbering ?3.
SELECT printf('%s by %s%s: %s was better, after %Q', problem, symbol, coalesce(' with ' || answer, ''), best_name, moves)
FROM ttt_audit(?1, NULL, ?2, ?3) LIMIT 10
