-- Exactly five, and renju.
.nullvalue NULL
SELECT column1, ttt_winner(ttt_board_at(column1 || ':A1 A9 B1 C9 C1 E9 E1 G9 F1 I9 D1')) FROM (VALUES ('gomoku'), ('gomoku+exact'));
--> gomoku|X
--> gomoku+exact|NULL
SELECT ttt_winner('6x3k3+exact:XXXX../OO.O../......'), ttt_valid('6x3k3+exact:XXXX../OO.O../......'),
  ttt_valid('6x3k3+exact:XXX.../OO..../......');
--> NULL|1|1
SELECT ttt_moves_error('gomoku:A1 A9 B1 C9 C1 E9 E1 G9 F1 I9 D1 K9');
--> ply 12: the game is over: X won with more than 5 in a row, which does not win under '15x15k5+exact'

-- Fouls: an overline, a double three, a double four in two lines and in one. O may make them, and a five excuses them.
SELECT ttt_moves_error('renju:' || column1) FROM (VALUES
  ('A1 A9 B1 C9 C1 E9 E1 G9 F1 I9 D1'), ('E5 A15 F5 C15 G6 E15 G7 G15 G5'), ('B2 A15 C2 C15 D2 E15 E3 G15 E4 I15 E5 K15 E2'),
  ('B2 A15 D2 C15 F2 E15 H2 G15 E2'), ('A15 E5 C15 F5 E15 G6 G15 G7 I15 G5'),
  ('C5 A15 D5 C15 E5 E15 F5 B5 G6 G15 G7 I15 H6 K15 I7 M15 G5'));
--> ply 11: D1 is forbidden to X: it makes an overline
--> ply 9: G5 is forbidden to X: it makes a double three
--> ply 13: E2 is forbidden to X: it makes a double four
--> ply 9: E2 is forbidden to X: it makes a double four
--> NULL
--> NULL
-- A three that is shut in, and so can become no straight four, does not count.
SELECT ttt_moves_error('renju:E5 C5 F5 I5 G6 E15 G7 G15 G5');
--> NULL
SELECT ttt_moves_error('renju:O:H8'), ttt_moves_error('9x9k5+renju:A1');
--> ply 1: in renju X opens|rules '9x9k5+renju': renju is played on 15x15k5

CREATE TABLE position AS SELECT ttt_board_at('renju:E5 A15 F5 C15 G6 E15 G7 G15') AS board;
SELECT (SELECT count(*) FROM ttt_legal_moves(board, 'X')), (SELECT count(*) FROM ttt_legal_moves(board, 'O')) FROM position;
--> 216|217
SELECT ttt_valid(ttt_place(board, 'H5', 'X')), ttt_valid(board, 'O'),
  ttt_valid('renju:XXXXXX' || printf('%.9c', '.') || 'O.O.O.O.O' || printf('%.201c', '.')) FROM position;
--> 1|0|0

-- O wins where X could block only with a foul, and no strategy makes one.
DELETE FROM position;
INSERT INTO position SELECT ttt_board_at('renju:E5 H4 F5 I3 G6 J2 G7 A15 L15 K1');
SELECT ttt_outcome(board, 'X'), (SELECT count(*) FROM (VALUES ('perfect'), ('strong'), ('classic'), ('cad'), ('easy'),
  ('medium'), ('hard'), ('random')) WHERE ttt_place(board, ttt_strategy_move(board, 'X', column1), 'X') NOT NULL) FROM position;
--> O|8
SELECT missed_block FROM ttt_review('renju:E5 H4 F5 I3 G6 J2 G7 A15 L15 K1 A1') WHERE ply = 11;
--> 0
SELECT moves, problem FROM ttt_audit('SELECT NULL', 'O', 'renju') LIMIT 1;
--> 15x15k5+renju:A1|no move

-- In a log a last foul loses, and the file may name the rules.
SELECT moves, resigned, x_refused, error FROM ttt_read(replace(
  'moves~E5 A15 F5 C15 G6 E15 G7 G15 G5~E5 A15 F5 C15 G6 E15 G7 G15 G5 A1', '~', char(10)), NULL, 'renju');
--> 15x15k5+renju:E5 A15 F5 C15 G6 E15 G7 G15|X|1|NULL
--> NULL|NULL|1|line 3, ply 9: G5 is forbidden to X: it makes a double three (game 2)
SELECT moves FROM (VALUES ('(;RU[1];B[aa])', NULL), ('(;RU[4];B[aa])', NULL), ('(;RU[Renju];B[aa])', 'gomoku'),
  ('Piskvorky 15x15~1,1,0~-1~0,Standard2', NULL)), ttt_read(replace(column1, '~', char(10)), NULL, column2);
--> 15x15k5+exact:A1
--> 15x15k5+renju:A1
--> 15x15k5:A1
--> 15x15k5+exact:A1

-- X opens, also against a person who takes O.
SELECT ttt_new_game('O', 'renju', 'classic') LIKE '%The computer played H8%';
--> 1
SELECT ttt_new_game('O', 'player', 'renju');
--> error: ttt_new_game: in renju X opens
