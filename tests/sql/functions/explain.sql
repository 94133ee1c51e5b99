-- Explanations. tests/core/render/explanation.c checks their claims over all games.
SELECT ttt_explain('B2 B1 A1 C3 A2 C2 A3');
--> O lost with B1 at move 2. It lets X force a win in 3 moves: X's A1 threatens C3,
--> and then X's A2 makes two threats at once. For O, A1 would have drawn.
SELECT ttt_explain(column1) FROM (VALUES ('A1 B2 B1 A3 C1'), ('B2 B1 B3'), ('A1 B2 C3 C1'), (''), ('4x3k3:B2'));
--> O lost with A3 at move 4. It lets X win at once with C1. For O, C1 would have
--> drawn.
--> X let a win slip with B3 at move 3, after which O can hold a draw. For X, A1
--> would have won.
--> O went wrong with C1 at move 4. It lets X force a win in 2 moves: X's A3 makes
--> two threats at once. For O, B1 would have drawn.
--> Neither side has made a mistake, and best play is a draw.
--> X had a forced win from the start, and has not let it go. From here it wins in 3
--> moves.
SELECT ttt_new_game('easy', 'O') NOT NULL, ttt_resign() LIKE '%You resigned. The computer won.';
--> 1|1
SELECT ttt_explain(), ttt_explain(1) = ttt_explain(), ttt_explain('1') = ttt_explain(1.0), resigned FROM ttt_games;
--> O resigned. Neither side has made a mistake, and best play is a draw.|1|1|O
SELECT ttt_resign();
--> error: ttt_resign: the game is over: O resigned
SELECT ttt_explain(2);
--> error: ttt_explain: there is no game 2
SELECT ttt_config('search_limit', 100), ttt_explain('8x8k5:D4');
--> 100|Who stands better is not proved. The advice for O at move 2 is E4.
SELECT ttt_explain('8x8k5:D4 A1 E4 H8 F4 A8 G4 H1 C4');
--> O's A8 at move 6 let X win in 2 moves: X's C4 makes two threats at once. C4
--> would have stopped that. X has had a forced win since move 6. What came before
--> was too hard to prove.

-- ttt_new_game knows a strategy or rules wherever it stands.
DELETE FROM ttt_games;
SELECT count(ttt_new_game(column1, column2, column3, column4)) FROM (VALUES ('classic', NULL, NULL, NULL),
  ('5x5k4', NULL, NULL, NULL), ('4x4k4', 'cad', 'O', NULL), ('computer', 'classic', 'O', NULL),
  (NULL, 'O', '', NULL), ('none', 'O', 'X', '4x3k3'));
--> 6
SELECT x_strategy, o_strategy, moves FROM ttt_games;
--> |classic|
--> |strong|5x5k4:
--> cad||4x4k4:O:
--> classic||B2
--> ||O:
--> ||4x3k3:
SELECT ttt_new_game('cad', 'classic');
--> error: ttt_new_game: two strategies were given
SELECT ttt_new_game('clever');
--> error: ttt_new_game: 'clever' is no symbol, game or strategy. The games are connect4, gomoku, renju, misere, 5x5k4 and so on, and the strategies 'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'

-- Lines are measured in characters, and a name that is longer than a line stays whole.
INSERT INTO ttt_games(id, x_player, o_player, moves)
VALUES (90, replace(hex(zeroblob(20)), '0', 'é'), hex(zeroblob(45)), 'B2 B1 B3');
SELECT ttt_explain(90);
--> éééééééééééééééééééééééééééééééééééééééé let a win slip with B3 at move 3, after
--> which
--> 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
--> can hold a draw. For éééééééééééééééééééééééééééééééééééééééé, A1 would have
--> won.
