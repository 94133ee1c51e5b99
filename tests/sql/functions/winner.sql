-- Who has won, and whether a board can arise.
.nullvalue NULL

-- Every line wins for either side, also with an empty line before it.
WITH line(board) AS (VALUES ('XXX......'), ('...XXX...'), ('......XXX'), ('X..X..X..'),
  ('.X..X..X.'), ('..X..X..X'), ('X...X...X'), ('..X.X.X..'))
SELECT group_concat(ttt_winner(board) || ttt_winner(replace(board, 'X', 'O')), ' ') FROM line;
--> XO XO XO XO XO XO XO XO

-- Three in reading order that wrap round an edge are no line.
SELECT ttt_winner('.XXX.....'), ttt_winner('X.X.X....'), ttt_winner(ttt_board());
--> NULL|NULL|NULL

-- A win on the ninth move is no draw.
SELECT ttt_winner('XOXOXOOXX'), ttt_winner('XOXXOOOXX');
--> X|draw

SELECT ttt_winner('XXX...OOO');
--> error: ttt_winner: both X and O have a line

-- One move can complete two lines. A winner's opponent cannot have moved afterwards.
SELECT ttt_valid('XOXOXOXOX'), ttt_valid('XXX...OOO'), ttt_valid('XXX.O....'), ttt_valid('nonsense');
--> 1|0|0|0
SELECT ttt_valid('XXXOO.O..', 'X'), ttt_valid('XXXOO.O..', 'O'), ttt_valid('XXXOO.O..');
--> 0|1|1

SELECT ttt_turn('.........'), ttt_turn('.........', 'o'), ttt_turn('X........'),
  ttt_turn('O........'), ttt_turn('XX.......', 'X'), ttt_turn('XXXOO....');
--> X|O|O|X|O|NULL

SELECT group_concat(name, ' ') FROM ttt_board_cells('XXXOXOOOX') WHERE winning;
--> A1 B1 C1 B2 C3
SELECT * FROM ttt_board_cells('X....O...') WHERE cell IN (1, 6, 7);
--> 1|A1|1|1|X|0
--> 6|C2|2|3|O|0
--> 7|A3|3|1|NULL|0

SELECT ttt_orient('........X'), ttt_orient('...O..X..'), ttt_orient('O.......X'), ttt_orient('.....O...');
--> X........|XO.......|X.......O|.O.......
