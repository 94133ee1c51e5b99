-- Depths, explanations at a person's depth, hints, levels, puzzles and the judge.
.nullvalue NULL
SELECT ply, verdict, depth FROM ttt_review('connect4:D D C E E D A B A D A D') WHERE depth NOT NULL;
--> 3|blunder|37
--> 11|lost|1
SELECT ply, verdict, depth FROM ttt_review('B2 B1 B3 A1 A3 C1') WHERE depth NOT NULL;
--> 2|blunder|5
--> 3|mistake|5
--> 5|blunder|1
SELECT ply, depth FROM ttt_review('gomoku:H8 G9 H9 F10 H10 I10 H7 H11 H6') WHERE ply > 5;
--> 6|3
--> 7|NULL
--> 8|NULL
--> 9|NULL
SELECT ttt_init() > 0;
--> 1
INSERT INTO ttt_games(x_player, o_player, moves) VALUES ('Ada', 'Bo', 'connect4:D D C E E D A B A D A D'), ('Ada', 'Ada', 'B2 B1 A1 A3 C3'),
  (NULL, NULL, 'connect4:D D E E C A G G B');
SELECT ttt_explain(id) FROM ttt_games;
--> Ada's A4 at move 11 let Bo win in 1 move: Bo's D2 completes a line. D2 would
--> have stopped that. In theory the game turned at move 3, where Ada's C6 gave away
--> a win.
--> O's A3 at move 4 let X win in 1 move: X's C3 completes a line. C3 would have
--> stopped that. In theory the game turned at move 2, where O's B1 gave away a
--> draw.
--> O lost with E5 at move 4. It lets X force a win in 2 moves: X's C6 makes two
--> threats at once. For O, C6 would have won.
SELECT game, ply, depth FROM ttt_mistakes WHERE game < 3;
--> 1|3|37
--> 2|2|5

SELECT substr(hint, instr(hint, 'Hint')) FROM (SELECT ttt_hint(ttt_board_at(column1)) AS hint
  FROM (VALUES ('B2 B1 A1 C3'), ('connect4:A B C A G B G C')));
--> Hint: A2, to make two threats. With best play X wins.
--> Hint: B4, which avoids playing under O's winning cell D5. With best play O wins.

-- A server names its games.
INSERT INTO ttt_games(id, moves) VALUES (10, 'B2 A1');
SELECT ttt_undo(10) NOT NULL, ttt_resign(10) NOT NULL, ttt_undo(NULL), ttt_current_game();
--> 1|1|NULL|NULL
SELECT moves, resigned FROM ttt_games WHERE id = 10;
--> B2|O

-- On 3x3 no level is weaker than the one below, and the last never throws a game away.
SELECT min(score) >= 0.48, max(score) > 0.6 FROM (
  SELECT avg(iif(winner = 'draw', 0.5, (winner = 'X') = (x_player = 'level' || value))) AS score
  FROM generate_series(2, 8), ttt_match('level' || value, 'level' || (value - 1), 400) GROUP BY value);
--> 1|1
SELECT count(*) FROM ttt_audit('level8');
--> 0
SELECT count(DISTINCT game) > 4, min(game = again) FROM (
  SELECT ttt_continue(column1, 'level4', 'level7', value) AS game, ttt_continue(column1, 'level4', 'level7', value + 0.0) AS again
  FROM generate_series(1, 3), (VALUES ('connect4:'), ('renju:'), ('4x4k4+misere:')));
--> 1|1
SELECT count(DISTINCT cell) > 1, min(best) FROM generate_series(1, 20), ttt_legal_moves(ttt_board_at('connect4:D D D D D C C C C E E E'), 'X')
WHERE cell = ttt_strategy_move(arg_board, 'X', 'hard', value);
--> 0|1

-- Puzzles are distinct and run out, and a filter changes none of them.
CREATE TABLE puzzle AS SELECT * FROM ttt_puzzles('3x3k3', 7);
SELECT count(*), count(DISTINCT ttt_orient(board)), max(chance) < 0.5 FROM puzzle;
--> 247|247|1
SELECT (SELECT group_concat(board) FROM ttt_puzzles('3x3k3', 7) WHERE theme = 'save' AND depth = 3)
  = (SELECT group_concat(board) FROM puzzle WHERE theme = 'save' AND depth = 3);
--> 1
SELECT count(*) = (SELECT count(*) FROM puzzle WHERE theme = 'save' OR depth = 3) FROM ttt_puzzles('3x3k3', 7) WHERE theme = 'save' OR depth = 3;
--> 1
-- A depth that no puzzle has ends the stream, in a SQLite that passes the filter on.
SELECT iif(sqlite_version() < '3.38', 0, (SELECT count(*) FROM ttt_puzzles('connect4') WHERE depth = 4));
--> 0

-- The judge agrees with the review, and takes any answer.
SELECT count(*), sum(ttt_judge(board_before, mover, name) IS NOT verdict)
FROM generate_series(1, 200), ttt_review(ttt_continue('', 'random', 'random', value));
--> 1526|0
SELECT column1, ttt_judge('connect4', 'X', column1) FROM (VALUES ('d'), ('column 4'), (1), ('column 9'), ('D1'), ('D E'), (''), (NULL));
--> d|good
--> column 4|good
--> 1|blunder
--> column 9|illegal
--> D1|illegal
--> D E|unreadable
--> |unreadable
--> NULL|unreadable
SELECT ttt_judge('connect4', 'X', 3, 'columns0'), ttt_judge('XXXOO....', 'O', 'C2'), ttt_judge('gomoku', 'X', 'H8'),
  ttt_judge('.........', 'X', zeroblob(70000)), ttt_place('connect4', 'column 4', 'X') = ttt_place('connect4', 'D', 'X');
--> good|illegal|NULL|unreadable|1
