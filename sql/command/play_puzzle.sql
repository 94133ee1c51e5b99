-- For ttt --play: a puzzle under the rules ?1 that suits the level ?2, and the words that set it.
SELECT board, turn, answers,
  printf('%s%s%s to move and %s.', ttt_text(board), char(10), turn,
    iif(theme = 'save', 'save the game', 'win in ' || iif(depth < 3, 'one move', ((depth + 1) / 2) || ' moves')))
FROM ttt_puzzles(?1, random()) WHERE depth <= 2 + 2 * ((substr(?2, -1) + 1) / 3)
