-- The review and the explanation name the same move, and it stops the loss.
SELECT advice FROM ttt_review('gomoku:E7 D7 E6 E8 D6 F8 G8 F6 E5 F9 C6 F7 F4 F5') WHERE ply = 11;
--> E3
SELECT ttt_explain('gomoku:E7 D7 E6 E8 D6 F8 G8 F6 E5 F9 C6 F7 F4 F5');
--> X's C6 at move 11 let O win in 2 moves: O's F7 makes two threats at once. E3
--> would have stopped that. O has had a forced win since move 9. What came before
--> was too hard to prove.
-- Where every move loses as soon, none is named.
SELECT quote(advice) FROM ttt_review('gomoku:E7 D7 E6 E8 D6 F8 G8 F6 E5 F9 C6 F7 F4 F5') WHERE ply = 13;
--> NULL
-- The move beside a depth wins at that depth.
SELECT ttt_explain('5x5k4:C4 C3 D1 D2 A2');
--> X's A2 at move 5 let O win in 2 moves: O's B4 makes two threats at once. B4
--> would have stopped that. In theory the game turned at move 3, where X's D1 gave
--> away a draw.
-- Nobody blocks on a forbidden cell.
SELECT ttt_explain('renju:F6 G7 F8 I9 G8 J10 H6 A1 H7');
--> X went wrong with H7 at move 9. It lets O force a win: O's K11 threatens H8,
--> which is forbidden to X. For X, H8 would have won.

-- The judge condemns no puzzle's answer.
SELECT ttt_config('search_limit', 1000000) IS NOT NULL;
--> 1
SELECT count(*), total(ttt_judge(board, turn, value) IN ('lost', 'blunder', 'mistake'))
FROM (SELECT * FROM ttt_puzzles('gomoku') WHERE theme = 'save' LIMIT 8), json_each(answers);
--> 16|0.0
SELECT count(*) > 0, total(ttt_judge(board, turn, value) IN ('lost', 'blunder', 'mistake'))
FROM (SELECT * FROM ttt_puzzles('5x5k4') WHERE theme = 'save' LIMIT 20), json_each(answers);
--> 1|0.0
-- A search for puzzles always ends.
SELECT count(*) FROM ttt_puzzles('connect4') WHERE depth > 7;
--> 0
SELECT count(*) FROM ttt_puzzles('gomoku') WHERE depth BETWEEN 2 AND 2;
--> 0
SELECT * FROM ttt_puzzles('20x20k5+misere') LIMIT 1;
--> error: ttt_puzzles: found no such puzzle within the search_limit of 1000000 nodes: raise it with ttt_config
