-- Grading games.
.nullvalue NULL

SELECT * FROM ttt_review('B2 B1 A1 C3') WHERE ply = 2;
--> 2|O|2|B1|....X....|.O..X....|draw|X|blunder|NULL|1|A1|1|0|0

SELECT name, verdict, idea, critical, missed_win, missed_block FROM ttt_review('A1 A2 B1 C3 B2 C2 C1');
--> A1|good|NULL|0|0|0
--> A2|blunder|NULL|1|0|0
--> B1|good|threat|1|0|0
--> C3|lost|NULL|0|0|1
--> B2|slow|threat|1|1|0
--> C2|lost|threat|0|0|1
--> C1|good|win|1|0|0

SELECT name, outcome_before, outcome, verdict FROM ttt_review('O:B2 B1 B3') WHERE ply = 3;
--> B3|O|draw|mistake

-- Slow moves count as accurate, and lost ones do not count.
SELECT ttt_accuracy('A1 A2 B1 C3 B2 C2 C1', 'X'), ttt_accuracy('A1 A2 B1 C3 B2 C2 C1', 'O'),
  ttt_accuracy('O:B2 B1 B3', 'O'), ttt_accuracy('B2', 'O'), ttt_accuracy('', 'X');
--> 1.0|0.0|0.5|NULL|NULL

SELECT count(*) FROM ttt_review('');
--> 0
SELECT * FROM ttt_review('B2 B2');
--> error: ttt_review: ply 2: B2 is taken by X

.read tests/include/all_games.sql
SELECT verdict, count(*) FROM all_games, ttt_review(moves) GROUP BY verdict;
--> blunder|707088
--> good|939912
--> lost|190496
--> mistake|181336
--> slow|87456

-- On a sample, the review agrees with the functions of boards and with ttt_accuracy.
DELETE FROM all_games WHERE rowid % 211;
SELECT min(outcome_before = ttt_outcome(board_before, mover) AND best_cell = ttt_best_move(board_before, mover)
  AND critical = (SELECT count(DISTINCT outcome) > 1 FROM ttt_legal_moves(board_before, mover)))
FROM all_games, ttt_review(moves);
--> 1
SELECT min(ttt_accuracy(moves, 'O') IS
  (SELECT avg(verdict IN ('good', 'slow')) FROM ttt_review(moves) WHERE mover = 'O' AND verdict <> 'lost'))
FROM all_games;
--> 1
