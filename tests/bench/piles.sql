-- Writes two piles of 10,000 files: one1.csv and so on have a game each, and ten1.csv and so on have ten.
SELECT writefile(pile.column1 || file.value || '.csv', 'game,x_player,o_player,moves' || group_concat(
  char(10) || game.value || ',Ada,Bo,' || ttt_continue('', 'medium', 'easy', 10 * file.value + game.value), ''))
FROM (VALUES ('one', 1), ('ten', 10)) AS pile, generate_series(1, 10000) AS file, generate_series(1, pile.column2) AS game
GROUP BY pile.column1, file.value;
