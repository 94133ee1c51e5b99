-- The known values of larger games, and the limits of the search.
.nullvalue NULL

SELECT group_concat(ttt_outcome(column1, 'X'), ' ') FROM (VALUES
  ('4x4k4'), ('5x4k4'), ('6x4k4'), ('7x4k4'), ('4x7k4'), ('5x5k4'), ('5x5k5'), ('6x6k5'), ('7x6k5'), ('7x7k5'));
--> draw draw draw draw draw draw draw draw draw draw
SELECT group_concat(ttt_outcome(column1, 'O'), ' ') FROM (VALUES
  ('4x3k3'), ('4x4k3'), ('6x5k4'), ('5x6k4'), ('6x6k4'), ('7x5k4'), ('7x7k4'), ('8x8k4'), ('8x8k3'));
--> O O O O O O O O O
SELECT group_concat(name, ' ') FROM ttt_legal_moves(ttt_board_at('5x5k4:C3'), 'O') WHERE best AND outcome = 'draw';
--> B2 D2 B4 D4

-- perfect converts a won game against the best defence, and when lost it still blocks.
SELECT ttt_winner(ttt_board_at(ttt_continue(column1, 'perfect', 'strong'))) FROM (VALUES ('6x5k4'), ('8x8k4'), ('5x5k4'));
--> X
--> X
--> draw
SELECT ttt_best_move('5x5k3:.XX../...../...../...../....O', 'O');
--> 1

-- strong is perfect on 3x3, and beats classic on 8x8k5 from either side.
SELECT min(ttt_strategy_move(board, turn, 'strong') IS best_cell) FROM ttt_positions;
--> 1
SELECT ttt_winner(ttt_board_at(ttt_continue('8x8k5:G2 D5', 'strong', 'classic'))),
  ttt_winner(ttt_board_at(ttt_continue('8x8k5:E4 A7', 'classic', 'strong')));
--> X|O

SELECT ttt_config('search_limit'), ttt_config('cache_mb'), ttt_config('CACHE_MB', 1), ttt_config('search_limit', 1e3);
--> 5000000|64|1|1000
SELECT ttt_config('cache_mb', 0);
--> error: ttt_config: cache_mb runs from 1 to 2000
SELECT ttt_config('depth', 3);
--> error: ttt_config: unknown setting 'depth': use 'search_limit', 'cache_mb', 'book' or 'seed'

-- Past the limit a function raises, and a table gives NULL for what is unproved.
SELECT ttt_outcome('8x8k5', 'X');
--> error: ttt_outcome: not proved within the search_limit of 1000 nodes: raise it with ttt_config
SELECT ttt_accuracy('8x8k5:A1 B1', 'X');
--> error: ttt_accuracy: not proved within the search_limit of 1000 nodes: raise it with ttt_config
SELECT ttt_svg('8x8k5', 'X');
--> error: ttt_svg: not proved within the search_limit of 1000 nodes: raise it with ttt_config
SELECT count(*), count(outcome), count(best) FROM ttt_legal_moves('8x8k5', 'X');
--> 64|0|0
SELECT ply, outcome, verdict, best_name, critical, idea FROM ttt_review('8x8k5:D4 A1 E4 H8 F4 A8 G4 H1 C4')
WHERE ply IN (1, 9);
--> 1|NULL|NULL|NULL|NULL|NULL
--> 9|X|good|C4|0|win

-- With almost no search, a win in one is still known, but not whether other moves would do as well.
SELECT ttt_config('search_limit', 1), group_concat(name || outcome || best) FROM ttt_legal_moves(
  ttt_board_at('8x8k5:A1 A8 B1 B8 C1 H4 D1 H5'), 'X');
--> 1|E1X1
SELECT verdict, critical FROM ttt_review('8x8k5:A1 A8 B1 B8 C1 H4 D1 H5 E1') WHERE ply = 9;
--> good|NULL
SELECT ttt_config('search_limit', 1000);
--> 1000

-- A reply that cannot be proved leaves the game as it was.
SELECT ttt_new_game('X', 'player', 'perfect', '8x8k5') NOT NULL;
--> 1
BEGIN;
SELECT ttt_play('A1');
--> error: ttt_play: not proved within the search_limit of 1000 nodes: raise it with ttt_config
UPDATE OR IGNORE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'A1';
--> error: ttt_cells: not proved within the search_limit of 1000 nodes: raise it with ttt_config
UPDATE ttt_games SET moves = '8x8k5:A1';
--> error: ttt_games: not proved within the search_limit of 1000 nodes: raise it with ttt_config
COMMIT;
SELECT moves FROM ttt_games;
--> 8x8k5:

-- A search that was stopped leaves nothing wrong in the cache.
SELECT ttt_outcome('7x7k5', 'O');
--> error: ttt_outcome: not proved within the search_limit of 1000 nodes: raise it with ttt_config
SELECT ttt_config('search_limit', 0), ttt_outcome('7x7k5', 'O');
--> 0|draw
