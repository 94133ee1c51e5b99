-- Logs that could pass for games that were never played, or for other results. ~ is a line end.
.nullvalue NULL
CREATE TABLE log(text, numbering, rules);
CREATE VIEW games AS
SELECT coalesce(error, printf('%s, %s against %s, resigned %s', moves, coalesce(x_player, '?'), coalesce(o_player, '?'), coalesce(resigned, '-')))
FROM log, ttt_read(CAST(replace(text, '~', char(10)) AS BLOB), numbering, rules);

-- Missing moves, by one rule in a log and in ttt_group_moves.
INSERT INTO log(text) VALUES
  ('episode,turn,action~1,0,B2~1,2,A1~1,4,C3'), ('ply,cell~10,B2~20,A1~30,C3'),
  ('episode,turn,agent_name,action~1,0,heron,B2~1,2,heron,C3~1,1,stoat,A1'), ('ply,player,cell~1,X,B2~2,O,A1~5,X,C3'),
  ('ply,player,cell~1,X,B2~2,O,A1~4,X,C3'), ('game,step,cell~a,1,B2~b,2,A1~a,3,C3'),
  ('Game,Move #,Position~1,2,A1~1,1,B2');
SELECT * FROM games;
--> line 3, ply 2: order 2 follows 0, so move 1 is missing (game 1)
--> B2 A1 C3, ? against ?, resigned -
--> B2 A1 C3, heron against stoat, resigned -
--> line 4, ply 3: order 5 follows 2, so move 3 is missing (game 1)
--> B2 A1 C3, ? against ?, resigned -
--> B2 C3, ? against ?, resigned -
--> A1, ? against ?, resigned -
--> B2 A1, ? against ?, resigned -
SELECT ttt_group_moves(column1, column2) FROM (VALUES (1, 'B2'), (2, 'A1'), (4, 'C3'));
--> error: ttt_group_moves: order 4 follows 2, so move 3 is missing
SELECT ttt_group_moves(column1, column2) FROM (VALUES (0, 'B2'), (2, 'A1'));
--> error: ttt_group_moves: order 2 follows 0, so move 1 is missing
SELECT ttt_group_moves(column1, column2), ttt_group_moves(1700000000 + column1 * column1 / 100, column2)
FROM (VALUES (10, 'B2'), (20, 'A1'), (30, 'C3'));
--> B2 A1 C3|B2 A1 C3

-- Other kinds of game.
DELETE FROM log;
INSERT INTO log(text, rules) VALUES
  ('game_type,moves~final,B2~semi-final,A1', NULL), ('env,moves~TicTacToe-v0,B2~UltimateTicTacToe-v0,A1', NULL),
  ('game,episode,turn,cell~poker,1,1,A1~Noughts and crosses,1,1,B2', NULL),
  ('variant,moves~gomoku,H8~renju,H8', '19x19k5');
SELECT * FROM games;
--> B2, ? against ?, resigned -
--> A1, ? against ?, resigned -
--> B2, ? against ?, resigned -
--> line 3, ply 1: it is a game of 'UltimateTicTacToe-v0', and not of 3x3k3 (game 2)
--> line 2, ply 1: it is a game of 'poker', and not of 3x3k3 (game 1)
--> B2, ? against ?, resigned -
--> 19x19k5:H8, ? against ?, resigned -
--> line 3, ply 1: it is a game of 'renju', and not of 19x19k5: give the rules to read it by (game 2)
SELECT ttt_import(replace('game_name,moves~poker,0 1~connect_four,3 3~poker,1~tic_tac_toe,4 0', '~', char(10)), 'from0');
--> Stored 1 game and rejected 3 (first at line 2, ply 1: it is a game of 'poker', and not of 3x3k3 (game 1)). 1 new, 0 known already, 1 unfinished. Games of other kinds: 2 of 'poker', 1 of 'connect_four'. Found no names of players. Columns: moves = moves, game_type = game_name.

-- Lists where a move is one number.
SELECT ttt_moves_error('connect4:' || column1, 'columns0')
FROM (VALUES ('[[1, 3], [2, 4]]'), ('(1, 3), (2, 4)'), ('[{"action": [1, 3]}]'), ('[[1], [3]]'), ('(1, 3)'));
--> ply 1: '[1, 3]' is a list, but in 'columns0' a move is one number
--> ply 1: '(1, 3)' is a list, but in 'columns0' a move is one number
--> ply 1: '[1, 3]' is a list, but in 'columns0' a move is one number
--> NULL
--> NULL

-- Rules that ttt does not have.
DELETE FROM log;
INSERT INTO log(text, rules) VALUES
  ('(;RU[Caro];B[hh])(;RU[9];B[hh])(;RU[Soosyrv-8];B[hh])(;RU[Free style];B[hh])', NULL), ('(;RU[9];B[hh])', 'gomoku'),
  ('Piskvorky 15x15~8,8,5~a~b~-1~0,Standard Caro~Piskvorky 15x15~8,8,5~a~b~-1~0,Spring Cup', NULL);
SELECT * FROM games;
--> line 1, ply 1: it is a game of 'Caro', and not of 15x15k5: give the rules to read it by (game 1)
--> line 1, ply 1: it is a game of '9', and not of 15x15k5: give the rules to read it by (game 2)
--> 15x15k5+renju:H8, ? against ?, resigned -
--> 15x15k5:H8, ? against ?, resigned -
--> 15x15k5:H8, ? against ?, resigned -
--> line 1, ply 1: it is a game of 'Standard Caro', and not of 15x15k5: give the rules to read it by (game 1, 'a' against 'b')
--> 15x15k5:H8, a against b, resigned draw

-- A character that is cut off costs its own record.
DELETE FROM log;
INSERT INTO log(text) VALUES ('moves,x,o~A1,Zoë,René~B2,René,Zo' || x'c3'), ('moves,x,o~A1,Al,Bo~B2,Bo,' || x'e4b8'),
  ('moves,x,o~A1,Bo,Zo' || x'c3' || '~B2,René,Zoë');
SELECT * FROM games;
--> A1, Zoë against René, resigned -
--> line 3, ply 1: a character is cut off or damaged: save the file as UTF-8 (game 2, 'René' against 'Zo�')
--> A1, Al against Bo, resigned -
--> line 3, ply 1: a character is cut off or damaged: save the file as UTF-8 (game 2, 'Bo' against '��')
--> line 2, ply 1: a character is cut off or damaged: save the file as UTF-8 (game 1, 'Bo' against 'Zo�')
--> B2, René against Zoë, resigned -

-- The endings that GomocupJudge, Piskvork and c-gomoku-cli write.
DELETE FROM log;
INSERT INTO log(text) SELECT 'Piskvorky 15x15, 11:11, ' || column1 FROM (VALUES
  ('0~8,8,0~9,9,0~8,9,0~7,7,50~a~b~-1~1,Freestyle'), ('0~8,8,0~9,9,0~8,8,7~a~b~-1~2,Freestyle'),
  ('0~8,8,0~16,9,7~a~b~-1~2,Freestyle'), ('0~a~b~-1~2,Freestyle'), ('0~8,8,31~a~b~15'), ('0~8,8,31~7,7,9~a~b~-2'),
  ('1~8,8,31~a~b~15'), ('0~8,8,31~a~b~-1'));
INSERT INTO log(text) VALUES ('Piskvorky 5x5, 11:11, 0~1,1,3~a~b~0'), ('(;PB[a]PW[b]RE[W+1])(;PB[a]PW[b]RE[*])');
SELECT * FROM games;
--> 15x15k5:H8 I9 H9 G7, a against b, resigned X
--> 15x15k5:H8 I9, a against b, resigned X
--> 15x15k5:H8, a against b, resigned O
--> 15x15k5:, a against b, resigned X
--> 15x15k5:H8, a against b, resigned O
--> 15x15k5:H8 G7, a against b, resigned X
--> 15x15k5:H8, b against a, resigned O
--> 15x15k5:H8, a against b, resigned -
--> 5x5k5:A1, a against b, resigned draw
--> 15x15k5:, a against b, resigned X
--> line 1, ply 1: the game has no moves (game 2, 'a' against 'b')

-- A winner is named as a mover is, or by a colour's initial, where that cannot mean something else.
DELETE FROM log;
INSERT INTO log(text) VALUES
  ('player,cell,winner~1,B2,2'), ('player,cell,winner~0,B2,~1,A1,0'), ('player,cell,winner~1,B2,~-1,A1,-1.0'),
  ('player,cell,winner~1,B2,~2,A1,-1'), ('moves,winner~B2,2~B2,0'), ('black,white,moves,result~Bo,Al,B2,W'),
  ('x,o,moves,winner~Al,Cy,B2,B~Al,Bo,B2,B'), ('black,white,moves,result~Al,Cy,B2,W~Al,Cy,B2,L');
SELECT * FROM games;
--> B2, ? against ?, resigned X
--> B2 A1, ? against ?, resigned O
--> B2 A1, ? against ?, resigned X
--> B2 A1, ? against ?, resigned -
--> B2, ? against ?, resigned X
--> B2, ? against ?, resigned -
--> B2, Bo against Al, resigned X
--> B2, Al against Cy, resigned O
--> B2, Al against Bo, resigned -
--> B2, Al against Cy, resigned -
--> B2, Al against Cy, resigned -

-- Most of these are legal under the wrong numbering, and all under the right one.
SELECT error FROM ttt_read(replace('moves~1,1 2,2~1,1 2,1 1,2 2,2 1,3 2,3 1,4 2,4 1,5~1,1 15,15 1,2 2,2 1,3 2,3 1,4 2,4 1,5', '~', char(10)), 'rowcol0', 'gomoku') WHERE error NOT NULL;
--> line 4, ply 2: 15,15 is off the board: 'rowcol0' runs from 0,0 to 14,14 (game 3); more of the games are legal under 'rowcol1'

-- Records without any field make no column.
SELECT count(*) FROM ttt_read('{}');
--> error: ttt_read: the log has no games
SELECT count(*) FROM ttt_read('[{}, {}]');
--> error: ttt_read: the log has no games
SELECT count(*) FROM ttt_read('{"moves": ' || char(10) || '{ }');
--> error: ttt_read: line 1: malformed JSON
