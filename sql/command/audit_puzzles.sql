-- For ttt --audit: puzzles of the rules ?1, the theme ?2 and the depth ?3, from the seed ?4.
SELECT board, turn, theme, depth, answers, chance FROM ttt_puzzles(?1, ?4) WHERE theme = ?2 AND depth = ?3
