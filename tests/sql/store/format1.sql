-- A store in format 1 opens whole, and play goes on in it with the triggers that it came with.
.read tests/fixtures/format1.sql
SELECT * FROM ttt_games;
--> 1|Ada|||classic|A1 B2 C3 C1||X.O.O...X|X||1|2026-12-25 09:00:00|2026-12-25 09:05:00
--> 2|Ada|Bo|||O:B2 A1|O|X...O....||X|2|2026-12-25 09:00:00|2026-12-25 09:05:00
--> 3|||random|perfect|B1 B2 C1 A1 A2 C3||OXXXO...O||O|3|2026-12-25 09:00:00|2026-12-25 09:05:00
--> 4||Bo|random||5x5k4:C3 B2 A2||5x5k4:...../XO.../..X../...../.....|O||4|2026-12-25 09:00:00|2026-12-25 09:05:00

SELECT substr(ttt_resume(1), 81), substr(ttt_play('A3'), 81);
--> The computer played C1. Your move (X).|The computer played B3. Your move (X).
UPDATE ttt_games SET moves = moves || ' a2' WHERE id = 1;
UPDATE ttt_cells SET mark = 'O' WHERE game = 4 AND name = 'E5';
INSERT INTO ttt_games(x_strategy, o_strategy, seed) VALUES ('random', 'perfect', 3);
SELECT id, ttt_plies(moves), winner, moves = (SELECT moves FROM ttt_games WHERE id = 3) FROM ttt_games WHERE id <> 3;
--> 1|7|X|0
--> 2|2|X|0
--> 4|5||0
--> 5|6|O|1
SELECT ttt_init(), integrity_check FROM pragma_integrity_check;
--> 5|ok
