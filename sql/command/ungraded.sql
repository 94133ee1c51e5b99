-- For the league table: those of the games ?1 that can take a search to grade.
-- Equal games come once, and the longest first, so that the jobs end together.
SELECT min(id) FROM ttt_games
WHERE id IN (SELECT value FROM json_each(?1)) AND ttt_rules(moves) <> '3x3k3' AND ttt_plies(moves) > 0
GROUP BY moves ORDER BY length(moves) DESC
