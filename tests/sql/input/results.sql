-- Results, colours, nested names, and files that are damaged or of another kind. ~ is a line end.
.nullvalue NULL
SELECT resigned, group_concat(column1, '; ') FROM (VALUES ('1-0'), ('black'), ('Red'), ('winner1st'),
  ('disqualified2nd'), ('O resigned'), ('XWins'), ('player_1_won'), ('Bo forfeits'), ('0-1'), ('white'),
  ('Yellow wins'), ('X resigned'), ('loser: Ada'), ('1/2-1/2'), ('½-½'), ('agreed draw'), ('networkerror'), ('win'),
  ('1'), ('B'), ('withdraw'), ('X')),
  ttt_read('x,o,moves,result' || char(10) || 'Ada,Bo,B2 A1,' || column1)
GROUP BY resigned;
--> NULL|networkerror; win; 1; B; withdraw
--> O|1-0; black; Red; winner1st; disqualified2nd; O resigned; XWins; player_1_won; Bo forfeits; X
--> X|0-1; white; Yellow wins; X resigned; loser: Ada
--> draw|1/2-1/2; ½-½; agreed draw
SELECT resigned FROM ttt_read(replace('moves,result~O:B2,1-0~O:B2,winner1st~B2 A1 0-1,~B2 1/2-1/2,', '~', char(10)));
--> NULL
--> NULL
--> X
--> draw
SELECT error FROM ttt_read(replace('moves,result~B2 1-0,O~A1 A2 B1 B2 C1,draw', '~', char(10)));
--> line 2, ply 1: the log says 'O', but the moves end in a win for X (game 1)
--> line 3, ply 5: the log says 'draw', but the moves end in a win for X (game 2)

-- A score is a move only among pairs that are written like it.
SELECT ttt_moves('b2 c3 0-1', 'rowcol0'), ttt_moves('[[1, 1], "1-0"]', 'rowcol0'), ttt_moves('1-1 0-1', 'rowcol0');
--> B2 C3|B2|B2 B1

CREATE TABLE log(text, numbering, rules, columns);
CREATE VIEW games AS
SELECT x_player, o_player, moves, resigned, error
FROM log, ttt_read(replace(text, '~', char(10)), numbering, rules, columns);
INSERT INTO log(text, columns) VALUES
  ('player,cell,winner~white,B2,~black,A1,white', NULL),
  ('player,cell,winner~red,B2,~black,A1,black', NULL),
  ('name,colour,cell,winner~Ada,yellow,B2,~Bo,red,A1,red', NULL),
  ('red,yellow,moves,winner~Ada,Bo,B2,yellow', NULL),
  ('red,yellow,moves,winner~Ada,Bo,B2,yellow', '{"x_player": "yellow", "o_player": "red"}'),
  ('x,o,moves~Black,White,B2~White,Smith,B2', NULL),
  ('{"black": {"name": "Ada", "elo": 1}, "white": {"name": "Bo"}, "moves": "B2", "end": {"winner": "white"}}', NULL),
  ('{"a": {"b_c": {"who": "Ada"}}, "seats": [{"id": "Bo"}], "moves": "B2"}', '{"x_player": "a.b_c.who", "o_player": "seats[0].id"}'),
  ('(;PB[O]PW[X]RE[B+R]SZ[9];B[aa])', NULL),
  ('Piskvorky 9x9~1,1,0~2,2,7~Ada~Bo~-1~1,Freestyle', NULL),
  ('Piskvorky 9x9~1,1,0~2,2,0~3,3,7~Ada~Bo~-1~1,Freestyle', NULL),
  ('Piskvorky 9x9~1,1,0~2,2,0~Ada~Bo~-1~1,Freestyle', NULL),
  ('Piskvorky 9x9~1,1,0~Ada~Bo~-1~0,Freestyle', NULL);
SELECT * FROM games;
--> NULL|NULL|O:B2 A1|X|NULL
--> NULL|NULL|B2 A1|X|NULL
--> Bo|Ada|O:B2 A1|O|NULL
--> Ada|Bo|B2|X|NULL
--> Bo|Ada|B2|O|NULL
--> NULL|NULL|B2|NULL|NULL
--> White|Smith|B2|NULL|NULL
--> Ada|Bo|B2|X|NULL
--> Ada|Bo|B2|NULL|NULL
--> O|X|9x9k5:A1|O|NULL
--> Ada|Bo|9x9k5:A1 B2|X|NULL
--> Ada|Bo|9x9k5:A1 B2 C3|O|NULL
--> Ada|Bo|9x9k5:A1 B2|X|NULL
--> Ada|Bo|9x9k5:A1|draw|NULL

-- Connect Four: an episode, one in which an agent fails, scored lines, and rows from the bottom.
DELETE FROM log;
INSERT INTO log(text) SELECT printf('{"configuration": {"columns": 5, "rows": 4, "inarow": 3},
  "info": {"TeamNames": ["Ada", "Bo"]}, "rewards": %s, "steps": [
  [{"action": 0, "status": "ACTIVE"}, {"action": 0, "status": "INACTIVE"}],
  [{"action": 2, "status": "INACTIVE"}, {"action": 0, "status": "ACTIVE"}],
  [{"action": 0, "status": "ACTIVE"}, {"action": %s, "status": "INACTIVE"}]]}', column1, column2)
FROM (VALUES ('[0, 0]', '1'), ('[0, null]', 'null'));
INSERT INTO log(text, numbering, rules) VALUES ('44532 2~4 -1~1234 0', 'columns1', 'connect4'),
  ('{"moves": "4453"}', 'columns1', 'connect4'), ('row,col~0,3~1,3', 'columns0', 'connect4'),
  ('d1 d2', 'bottom-up', 'connect4');
SELECT * FROM games;
--> Ada|Bo|5x4k3+gravity:C4 B4|NULL|NULL
--> Ada|Bo|5x4k3+gravity:C4|O|NULL
--> NULL|NULL|7x6k4+gravity:D6 D5 E6 C6 B6|NULL|NULL
--> NULL|NULL|7x6k4+gravity:D6|NULL|NULL
--> NULL|NULL|7x6k4+gravity:A6 B6 C6 D6|NULL|NULL
--> NULL|NULL|7x6k4+gravity:D6 D5 E6 C6|NULL|NULL
--> NULL|NULL|7x6k4+gravity:D6 D5|NULL|NULL
--> NULL|NULL|7x6k4+gravity:D6 D5|NULL|NULL

-- One bad record costs one game.
DELETE FROM log;
INSERT INTO log(text) VALUES
  ('{"moves": "A1", "t": NaN, "u": [-Infinity], "x": "NaN", "o": "Bo"}~{"moves": "A~{"moves": ["A~{"moves": "A2"}~{"mo'),
  ('[{"moves": B1}, {"moves": "B2"}]'), ('x,o,moves~"Ada,Bo,C1~"Ada",Bo,C2~Ada,Bo,"C'), ('(;B[aa])(;B[bb];W[');
SELECT * FROM games;
--> NaN|Bo|A1|NULL|NULL
--> NULL|NULL|NULL|NULL|line 2, ply 1: malformed JSON (game 2)
--> NULL|NULL|NULL|NULL|line 3, ply 1: malformed JSON (game 3)
--> NULL|NULL|A2|NULL|NULL
--> NULL|NULL|NULL|NULL|line 5, ply 1: malformed JSON (game 5)
--> NULL|NULL|NULL|NULL|line 1, ply 1: malformed JSON (game 1)
--> NULL|NULL|B2|NULL|NULL
--> "Ada|Bo|NULL|NULL|line 2, ply 1: a quote is never closed (game 1, '"Ada' against 'Bo')
--> Ada|Bo|C2|NULL|NULL
--> Ada|Bo|NULL|NULL|line 4, ply 1: a quote is never closed (game 3, 'Ada' against 'Bo')
--> NULL|NULL|15x15k5:A1|NULL|NULL
--> NULL|NULL|NULL|NULL|line 1, ply 1: the game is cut off (game 2)
SELECT json_valid(fields) FROM ttt_read('{"moves": "A1", "t": NaN}');
--> 1

SELECT * FROM ttt_read('[Event "club night"]' || char(10) || '1. b2 a1');
--> error: ttt_read: this is PGN, and ttt reads CSV, JSON, SGF and PSQ
SELECT * FROM ttt_read('<?xml version="1.0"?><game>b2 a1</game>');
--> error: ttt_read: this is XML, and ttt reads CSV, JSON, SGF and PSQ
SELECT * FROM ttt_read('(;GM[1];B[aa])');
--> error: ttt_read: line 1: GM[1] says that this SGF is a game of Go
SELECT * FROM ttt_read(CAST('(;CA[GB2312]PB[' || x'bada' || '];B[aa])' AS BLOB));
--> error: ttt_read: line 1: ttt lacks the charset 'GB2312' that CA names: convert the file to UTF-8
SELECT x_player FROM ttt_read('(;CA[GB2312]PB[A\' || char(10) || 'da];B[aa])');
--> Ada
SELECT * FROM ttt_read(replace('index,game,picked~3,1,1~4,1,5~5,1,9', '~', char(10)), 'from1');
--> error: ttt_read: found no moves in the log, whose first column is 'index'. The games do not confirm 'index' as cell: name the columns, as in '{"moves": "NAME"}', or reshape the log with SQL as the manual shows in logs.md, under "Other shapes"
SELECT * FROM ttt_read('state,reply' || char(10) || '"0,0,0,0,0,0,0,0,1,2,0,0",3', 'columns0', '4x3k3+gravity');
--> error: ttt_read: the log has a board in each row, and no games: read those with ttt_board

-- Boards and moves that count from the bottom, and other spellings.
SELECT ttt_board('4x3k3+gravity:XO../X.../....', NULL, 'bottom-up'), ttt_board('4x3k3+gravity:[[1,1,0],[2,0,0],[0,0,0],[0,0,0]]', NULL, 'columns-up');
--> 4x3k3+gravity:..../X.../XO..|4x3k3+gravity:..../X.../XO..
SELECT ttt_board_error('4x3k3+gravity:XO../X.../....');
--> the mark at A2 floats above the free cell A3; none floats if ttt_board is given the order 'bottom-up'
SELECT ttt_board_error('X........', NULL, 'up'), ttt_board_error('b........'), ttt_board_error('pente:X........');
--> unknown order 'up': use 'bottom-up' or 'columns-up'|b is ambiguous here, black or blank: give ttt_board the marks for X, O and empty, such as 'b,w,.'|'pente' is not rules such as '5x5k4' or 'connect4'
SELECT ttt_moves_error('connect4:d1'), ttt_moves_error('5', 'bottom-up');
--> ply 1: D1 would float: the free cell of its column is D6; if rows count from the bottom, give the numbering 'bottom-up'|ply 1: 'bottom-up' is for names such as d1, and not for numbers
SELECT ttt_board(replace(column1, '~', char(10))) FROM (VALUES ('3 X . .~2 . O .~1 . . .~  a b c'),
  ('a b c~X . .~. O .~. . .~a b c'), ('||A|B|C|~|-|-|-|-|~|**1**|X| | |~|**2**| |O| |~|**3**| | | |'), ('×・・~・○・~・・・'));
--> X...O....
--> X...O....
--> X...O....
--> X...O....
SELECT DISTINCT ttt_moves('Connect Four:' || column1, 'columns1') FROM (VALUES ('x4 o4'), ('<C4> <C4>'), ('[col 4] [col 4]'),
  ('D_Red D_Yellow'), ('d6_d5'), ('[np.int64(4), np.int64(4)]'));
--> 7x6k4+gravity:D6 D5
