-- With a seed, new games repeat, however they are made. Each still has a seed of its own.
SELECT ttt_config('seed', 7), ttt_new_game('easy', 'computer') NOT NULL;
--> 7|1
INSERT INTO ttt_games(x_strategy, o_strategy) SELECT 'random', 'easy' FROM generate_series(1, 5);
SELECT ttt_config('seed', 7), ttt_new_game('easy', 'computer') NOT NULL;
--> 7|1
INSERT INTO ttt_games(x_strategy, o_strategy) SELECT 'random', 'easy' FROM generate_series(1, 5);
SELECT count(*), count(DISTINCT seed), count(DISTINCT seed || moves) FROM ttt_games;
--> 12|6|6

-- What a newcomer is told.
UPDATE ttt_cells SET mark = 'X' WHERE name = 'C2';
--> error: ttt_cells: a statement makes one move, but this one matches more than one row: name one cell and one game, as with game = ttt_current_game()
SELECT ttt_new_game('conect4');
--> error: ttt_new_game: 'conect4' is no symbol, game or strategy. The games are connect4, gomoku, renju, misere, 5x5k4 and so on, and the strategies 'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'
SELECT instr(ttt_help('play'), 'FROM ttt_cells') > 0, group_concat(name, ' ') FROM ttt_help('store');
--> 1|ttt_cells ttt_move ttt_games
