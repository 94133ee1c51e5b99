-- Games as people log them.
.nullvalue NULL
CREATE TABLE spelling(text, numbering);
INSERT INTO spelling VALUES
  ('b1, c2, a3', NULL), ('B1;C2;A3;', NULL), ('b1' || char(13, 10) || 'c2' || char(10, 10) || 'a3' || char(10), NULL),
  ('1. b1 c2 2. a3', NULL), ('1.b1 1...c2 2.a3 2.', NULL), ('["B1","C2","A3",null,""]', NULL),
  ('[["b1","c2"],["a3"]]', NULL), ('b1c2a3', NULL), ('b1-c2-a3', NULL), ('x: Ｂ１ c2 a3 ? ---', NULL),
  (char(65279) || '3x3k3:B1 C2 A3', 'from0'), ('2 6 7', 'from1'), ('267', 'from1'), (267, 'FROM1'), (267.0, 'from1'),
  ('1. 2 6 2. 7', 'from1'), ('1,5,6,?,?', 'from0'), ('1.0,5.0,6.0,nan,NaN', 'from0'), ('[1, 5, 6, -1, -1]', 'from0'),
  ('4,8,3,,,,', 'down1'), ('3 7 2', 'down0'), ('8 6 1', 'keypad'), ('1,2 2,3 3,1', 'rowcol1'),
  ('1,2,2,3,3,1', 'rowcol1'), ('(1, 2), (2, 3), (3, 1)', 'rowcol1'), ('12 23 31', 'rowcol1'), ('122331', 'rowcol1'),
  ('0-1,1-2,2-0,---,---', 'rowcol0'), ('[[0,1],[1,2],[2,0],[-1,-1]]', 'rowcol0'), ('["0,1","1,2","2,0"]', 'rowcol0');

-- Prints those that do not read as the same game.
SELECT text, ttt_moves_error(text, numbering) FROM spelling
WHERE coalesce(ttt_moves_error(text, numbering), ttt_moves(text, numbering)) <> 'B1 C2 A3';

SELECT ttt_moves('o : 5 1', 'from1'), quote(ttt_moves('[]')), ttt_moves('048', 'from0');
--> O:B2 A1|''|A1 B2 C3

-- Ambiguous or broken.
SELECT ttt_moves_error(column1, column2) FROM (VALUES
  ('5 1 9', NULL), ('5', 'base1'), ('5 0', 'from1'), ('9', 'from0'), ('5 12', 'from1'), ('12 5', 'from1'),
  ('4.5', 'from0'), ('-2', 'from0'), ('4,?,0', 'from0'), ('b2,,a1', NULL), (',b2', NULL), ('[0. 4. 2.]', 'from0'),
  ('4.', 'from0'), ('1... b2', NULL), ('0-1', 'from0'), ('1,1 2', 'rowcol1'), ('(1,1,2),(2,3,3)', 'rowcol1'),
  ('0,0', 'rowcol1'), ('["b2","a1"', NULL));
--> ply 1: '5' needs a numbering: 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'
--> unknown numbering 'base1': use 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'
--> ply 2: 0 is off the board: 'from1' runs from 1 to 9
--> ply 1: 9 is off the board: 'from0' runs from 0 to 8
--> ply 2: 12 is off the board: 'from1' runs from 1 to 9
--> ply 3: '5' follows digits that run together: split all of the moves or none
--> ply 1: '4.5' is not a move
--> ply 1: -2 is off the board: 'from0' runs from 0 to 8
--> ply 2: A1 comes after padding or an empty field
--> ply 2: A1 comes after padding or an empty field
--> ply 1: B2 comes after padding or an empty field
--> ply 1: a move number has no move after it
--> ply 1: a move number has no move after it
--> ply 1: '1...' is not a move
--> ply 1: '0-1' is not a move
--> ply 2: row 2 has no column
--> ply 2: row 2 has no column
--> ply 1: 0,0 is off the board: 'rowcol1' runs from 1,1 to 3,3
--> ply 3: the brackets in '["b2","a1"' do not match

-- A row per move. Padding may end it, and a row may name its mover.
CREATE TABLE log(game, step, move);
INSERT INTO log VALUES (1, '10', '2'), (1, '2', 0), (1, ' 9.5', 4.0), (1, 11, NULL), (1, 12, '?'),
  (2, 1, 'O:4'), (2, 2, 'X:0'), (3, NULL, NULL), (4, 1, NULL),
  (5, 9007199254740993, 0), (5, 9007199254740992, 4);
SELECT game, ttt_group_moves(step, move, 'from0') FROM log GROUP BY game;
--> 1|A1 B2 C1
--> 2|O:B2 A1
--> 3|NULL
--> 4|NULL
--> 5|B2 A1
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, 'A1'), ('1.0', 'B2'));
--> error: ttt_group_moves: order 1 is repeated
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, 'A1'), ('two', 'B2'));
--> error: ttt_group_moves: order 'two' is not a number
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, 'A1'), (NULL, 'B2'));
--> error: ttt_group_moves: a move's order is NULL
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, NULL), (2, 'B2'));
--> error: ttt_group_moves: ply 1: B2 comes after padding or an empty field
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, 'X:A1'), (2, 'X:B2'));
--> error: ttt_group_moves: ply 2: it is not X's turn
SELECT ttt_group_moves(1, 12, 'from1');
--> error: ttt_group_moves: ply 1: '12' is more than one move
SELECT ttt_group_moves(column1, column1, column2) FROM (VALUES (1, 'from0'), (2, 'from1'));
--> error: ttt_group_moves: the numbering changes within one game
SELECT ttt_group_moves(value, 'A1') FROM generate_series(1, 2000);
--> error: ttt_group_moves: over 1600 rows for one game: is a GROUP BY missing?

-- Moves that name their mover.
SELECT DISTINCT ttt_moves(column1, 'rowcol0') FROM (VALUES ('x(1,1) o(0,2)'), ('X:B2 O:C1'), ('X B2, O C1'),
  ('1. X-b2 O-c1'), ('[(''cpu'', (1, 1)), (''me'', (0, 2))]'), ('[[1, 1, "X"], [0, 2, "O"]]'), ('<C2R2>, R1C3'),
  ('[{"row": 1, "col": 1, "player": "X"}, {''turn'': 2, ''move'': [0, 2], ''mark'': ''o''}]'));
--> B2 C1
SELECT ttt_moves_error(column1) FROM (VALUES ('X:B2 X:C1'), ('X:B2 O:B2 O:A1'), ('[{"player": "X"}]'), ('["pass", "a1"]'));
--> ply 2: it is not X's turn
--> ply 2: B2 is taken by X
--> ply 1: '{"player": "X"}' has no cell, and no row and col
--> ply 1: 'pass' is not a move
