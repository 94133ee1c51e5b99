-- Boards as people write them. ~ stands for a line end.
CREATE TABLE spelling(text, marks);
INSERT INTO spelling(text) VALUES
  ('xo  x   o'), ('x0  x   0'), ('XO-/-X-/--O'), ('XO_|_X_|__O'), ('|XO.|.X.|..O|'), ('XO.;.X.;..O;'),
  ('XO., .X., ..O'), ('XO. .X. ..O'), ('  XO..X...O  '), ('"XO..X...O"'), ('3x3k3:XO./.X./..O'),
  ('x,o,b,b,x,b,b,b,o'), ('X;O;;;X;;;;O'), ('X O . . X . . . O'), ('"X","O","","","X","","","","O"'),
  (replace('X,O,,,X,,,,O', ',', char(9))), ('X,O,*;?,X,e;·,_,O'), ('X,O,null,None,X,NULL,,,O'),
  ('XO ~ X ~  O'), (replace('XO ~ X ~  O~', '~', char(13, 10))), (replace('XO.~.X.~..O', '~', char(13))),
  ('XOe ~eXe ~eeO ~'), ('~  X O .~  . X .~  . . O~  '), ('X,O,~,X,~,,O'), ('XO..X...O~'),
  ('X O  ~  X  ~    O'), (replace('X,O,.,~.,X,.,~.,.,O,', ',', char(9))), (char(9) || 'XO..X...O'),
  ('X~O~.~.~X~.~.~.~O'), (' X | O |   ~---+---+---~   | X |   ~---+---+---~   |   | O '),
  ('X|O|~-----~|X|~-----~||O'), ('| X | O | - |~| - | X | - |~| - | - | O |'),
  ('+---+---+---+~| X | O |   |~+---+---+---+~|   | X |   |~+---+---+---+~|   |   | O |~+---+---+---+'),
  ('┌─┬─┬─┐~│X│O│ │~├─┼─┼─┤~│ │X│ │~├─┼─┼─┤~│ │ │O│~└─┴─┴─┘'),
  ('|   | A | B | C |~|---|---|---|---|~| 1 | X | O |   |~| 2 |   | X |   |~| 3 |   |   | O |'),
  ('  | A | B | C~1 | X | O | .~2 | . | X | .~3 | . | . | O'), ('  0 1 2~0 X O .~1 . X .~2 . . O'), (ttt_text('XO..X...O')),
  ('["XO "," X ","  O"]'), ('[["X","O",null],[null,"X",null],[null,null,"O"]]'),
  ('[''X'', ''O'', '''', '''', ''X'', '' '', None, '''', ''O'',]'), ('[~ "X",~ "O",~ "","","X","","","",~ "O"~]'),
  ('[X, O, .]~[., X, .]~[., ., O]'), ('[X][O][ ]~[ ][X][ ]~[ ][ ][O]'), ('["\u274C\u2b55."," X ","..O"]'),
  ('[[ 1. -1.  0.]~ [ 0.  1.  0.]~ [ 0.  0. -1.]]'), ('[1 2 0; 0 1 0; 0 0 2]'), ('+1 -1 0 0 +1 0 0 0 −1'),
  ('120010002'), (120010002), (120010002.0), ('1,2,,,1,,,,2'), ('XO34X678O'),
  ('❌⭕⬜⬜✖️⬜⬜⬜◯'), ('хо..Х...О'), ('×○..✕...〇'), ('Ｘｏ．．ｘ．．．Ｏ'), (char(65279) || 'XO..X...O'),
  (CAST('XO..X...O' AS BLOB));
INSERT INTO spelling VALUES
  ('-1,1,0,0,-1,0,0,0,1', '-1,1,0'), ('1.0 0.0 -1 -1 1 -1 -1 -1 0', '1, 0, -1'), ('OX..O...X', 'O,X,.'),
  ('XO00X000O', 'XO0'), ('red,Blue,,,red,,,,blue', 'red,blue,');

-- Prints those that do not read as the same board.
SELECT text, ttt_board_error(replace(text, '~', char(10)), marks) FROM spelling
WHERE CASE WHEN typeof(text) = 'text' THEN coalesce(ttt_board_error(replace(text, '~', char(10)), marks),
  ttt_board(replace(text, '~', char(10)), marks)) ELSE ttt_board(text) END <> 'XO..X...O';

SELECT ttt_board('x', 'O', NULL, '', 'X ', 'b', ' ', '-', 0);
--> error: ttt_board: 0 is ambiguous here, O or empty: give ttt_board the marks for X, O and empty
SELECT ttt_board('x', 'O', NULL, '', 'X ', 'b', ' ', '-', 'o'), ttt_board(1, 0, -1, -1, 1, -1, -1, -1, 0, '1,0,-1');
--> XO..X...O|XO..X...O

-- Three lines are three rows, so here --- is empty cells.
SELECT ttt_board('X..' || char(10) || '---' || char(10) || '.O.');
--> X......O.

-- 0 is O where nothing speaks against it, and empty on a board of numbers.
SELECT ttt_board('....0....'), ttt_board('X0XX000XX'), ttt_board('000000000'), ttt_board('         ');
--> ....O....|XOXXOOOXX|.........|.........

-- Empty cells may show their numbers, from 0 or from 1.
SELECT ttt_board('X123O5678'), ttt_board('0X2345678'), ttt_board('123456789'), ttt_board('012345678');
--> X...O....|.X.......|.........|.........

-- Ambiguous or broken. A hint is given only if following it gives a legal board.
SELECT ttt_board_error(replace(column1, '~', char(10)), column2) FROM (VALUES
  ('0000X0000', NULL), ('X0O......', NULL), ('1,0,,,1,,,,0', NULL), ('1 -1 2 0 0 0 0 0 0', NULL),
  ('2 4 6 8 1', NULL), ('X2..O6789', NULL),
  ('', NULL), ('XOX', NULL), ('X,O,X', NULL), ('X,,,,O,,,,X,', NULL), ('..Z......', NULL),
  ('XO./.X/..O', NULL), ('XO./.X.', NULL), ('XO.~---~..X~...', NULL), ('XO.~~..X', NULL),
  ('[["X","O"],["","X","",""],["","","O"]]', NULL), ('["XO."," X ","..O"', NULL), ('[X,[O]]', NULL),
  ('"XO..X...O', NULL), ('X...O....', '1,2,0'), ('1...2....', '1,2'), ('1...2....', '1,1.0,.'),
  (replace('X,,O,.,.,X,.,.,.,O', ',', char(9)), NULL));
--> 0 is ambiguous here, O or empty: give ttt_board the marks for X, O and empty, such as 'X,O,0'
--> 0 is ambiguous here, O or empty: give ttt_board the marks for X, O and empty
--> the numbers on this board are ambiguous: give ttt_board the marks for X, O and empty, such as '1,0,-1'
--> the numbers on this board are ambiguous: give ttt_board the marks for X, O and empty
--> the numbers on this board are ambiguous: give ttt_board the marks for X, O and empty
--> numbers beside letters must number every empty cell, from 0 or from 1
--> 0 cells in '', expected 9
--> 3 cells in 'XOX', expected 9
--> 3 cells in 'X,O,X', expected 9
--> 10 cells in 'X,,,,O,,,,X,', expected 9
--> 'Z' in C1 is not X, O or an empty cell: give ttt_board the marks for those
--> row 2: 2 cells in '.X', expected 3
--> 2 rows in 'XO./.X.', expected 3
--> 4 rows in 'XO.\n---\n..X\n...', expected 3; a larger board starts with its rules, such as '3x4k3:'
--> 2 rows in 'XO.\n\n..X', expected 3
--> row 1: 2 cells in '"X","O"', expected 3
--> the brackets in '["XO."," X ","..O"' do not make a list of cells or of rows
--> the brackets in '[X,[O]]' do not make a list of cells or of rows
--> 10 cells in '"XO..X...O', expected 9
--> 'X' in A1 is not one of the marks '1,2,0'
--> marks '1,2' must spell X, O and empty in three different ways, as in '-1,1,0'
--> marks '1,1.0,.' must spell X, O and empty in three different ways, as in '-1,1,0'
--> 10 cells in 'X\t\tO\t.\t.\tX\t.\t.\t.\tO', expected 9
