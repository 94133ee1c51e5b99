-- What a log says is not dropped. ~ stands for a line end.
CREATE TABLE log(text, numbering, rules, columns);
CREATE VIEW game AS
SELECT x_player, o_player, moves, resigned, x_refused + o_refused, error
FROM log, ttt_read(replace(text, '~', char(10)), numbering, rules, columns);

-- Who opened. Seats change places, unless something else in the log goes by them.
INSERT INTO log(text) VALUES
  ('player1,player2,starter,moves,winner~Ada,Bo,Bo,A1 B1,Ada~Ada,Bo,Bo,A1 B1,1-0~Ada,Bo,2,A1 B1,Ada~Ada,Bo,Cy,A1,'),
  ('x_player,o_player,first_player,moves~Ada,Bo,Bo,A1 B1~Ada,Bo,X,A1 B1'),
  ('p1,p2,opener,winner~Ada,Bo,1,Ada~Ada,Bo,0,Ada');
SELECT * FROM game;
--> Bo|Ada|A1 B1|X|0|
--> Ada|Bo|O:A1 B1||0|
--> Ada|Bo|O:A1 B1|O|0|
--> Ada|Bo|||0|line 5, ply 1: the opener 'Cy' is neither player (game 4, 'Ada' against 'Bo')
--> Ada|Bo|O:A1 B1||0|
--> Ada|Bo|A1 B1||0|
--> Ada|Bo|O:|O|0|
--> Ada|Bo||O|0|

-- Attempts that are marked, second results, names beside marks, and rows without a mover.
DELETE FROM log;
INSERT INTO log(text, columns) VALUES
  ('game,cell,illegal~1,B2,false~1,I pass,true~1,C3,true~1,A1,false', NULL),
  ('game,player,cell,note~1,X,B2,~1,O,C3,too late~1,O,A1,', '{"legal": "note"}'),
  ('x,o,moves,winner,result~Ada,Bo,B2,,draw~Ada,Bo,B2,none,tie~Ada,Bo,B2,Bo,Win~Ada,Bo,B2,Bo O wins!,~Ada,Bo,B2,Bo X wins!,', NULL),
  ('x,o,moves,winner,is_draw~Ada,Bo,B2,,true~Ada,Bo,B2,,false', NULL),
  ('x,o,moves~B,R,B2~Black,White,B2', NULL),
  ('game,player,cell~1,W,B2~1,B,A1~2,Ada,B2~2,B,A1', NULL),
  ('game,seat,engine,cell~1,One,e,B2~1,Two,e,A1', '{"mover": "engine", "mark": "seat"}'),
  ('{"moves": [{"player": "O", "cell": "B2"}, {"player": "X", "cell": "A1"}]}', '{"mover": null}'),
  ('game,step,player,cell~1,0,,~1,1,O,B2', NULL),
  ('{"tags": ["a", "b"], "match": {"black": "Ada", "white": "Bo", "moves": ["B2", "A1"]}}', NULL);
SELECT * FROM game;
--> ||B2 A1||2|
--> ||B2 A1||1|
--> Ada|Bo|B2|draw|0|
--> Ada|Bo|B2|draw|0|
--> Ada|Bo|B2|X|0|
--> Ada|Bo|B2|X|0|
--> Ada|Bo|B2||0|
--> Ada|Bo|B2|draw|0|
--> Ada|Bo|B2||0|
--> B|R|B2||0|
--> ||B2||0|
--> W|B|B2 A1||0|
--> Ada|B|B2 A1||0|
--> e|e|B2 A1||0|
--> ||B2 A1||0|
--> ||O:B2||0|
--> Ada|Bo|B2 A1||0|

-- Book moves are a set opening. A cause is what the log says, or else what the board says.
SELECT count(ttt_import(replace(column1, '~', char(10)), 'rowcol1', column2)) FROM (VALUES
  ('{"moves": [{"player": null, "cell": "B2"}, {"player": "book", "cell": "A1"}, {"player": "X", "cell": "C3"}]}', NULL),
  ('x,o,moves,winner,reason~Ada,Bo,B2,Ada,no error~Ada,Bo,A1,Ada,error', NULL),
  ('id,player,row,col,valid~1,X,1,1,yes~1,O,1,1,no~1,O,2,2,Out of range~1,O,x,y,no', NULL),
  ('player,row,col~X,3,1~O,2,1~X,1,1~O,0,1~O,0,2', '3x3k3+gravity'));
--> 4
SELECT * FROM ttt_details;
--> 1|2|
--> 3|0|crash
SELECT game, cause FROM ttt_refusals;
--> 4|taken
--> 4|off the board
--> 4|unreadable
--> 5|taken
--> 5|off the board

-- Kaggle's Game Arena, KataGomo, and SGF's other ways.
DELETE FROM log;
INSERT INTO log(text) VALUES
  ('{"configuration": {"openSpielGameName": "tic_tac_toe"}, "info": {"TeamNames": ["Ada", "Bo"]}, "rewards": [1, null],
     "statuses": ["DONE", "TIMEOUT"], "steps": [[{"action": {"submission": -1}}, {"action": {"submission": -1}}],
     [{"action": {"submission": 5}}, {"action": {"submission": -1}}], [{"action": {"submission": -1}}, {"action": null}]]}'),
  ('{"configuration": {"openSpielGameName": "chess"}, "info": {"TeamNames": ["Ada", "Bo"]}, "rewards": [1, -1], "steps": []}'),
  ('(;GM[1]SZ[15]KM[7.5]RU[basicruleRENJUvcnruleNOVC];B[hh])(;B[hh];W[resign])(;RE[W+];B[hh];W[resign])(;XS[hh,ii];B[aa])(;TR[hh];B[aa])');
SELECT * FROM game;
--> Ada|Bo|C2|O|0|
--> Ada|Bo|||0|line 1, ply 1: it is a game of 'chess', and not of 7x6k4+gravity (game 1, 'Ada' against 'Bo')
--> ||15x15k5+renju:H8||0|
--> ||15x15k5:H8|O|0|
--> ||||0|line 1, ply 2: 'resign' is not a move (game 3)
--> ||||0|line 1, ply 1: 'setup' is not a move (game 4)
--> ||15x15k5:A1||0|

-- ttt_format and ttt_read make a round trip under every kind of rules, with every ending.
WITH rules(name) AS (VALUES ('3x3k3'), ('misere'), ('3x3k3+gravity'), ('3x3k3+exact'), ('4x3k3'), ('5x5k5'), ('5x5k4+misere'), ('connect4'),
  ('6x6k5+gravity'), ('6x6k5+misere'), ('gomoku'), ('gomoku+exact'), ('9x9k4+exact'), ('renju'), ('20x20k5')),
played AS (SELECT ttt_continue(name || ':', 'random', 'random', column1) AS whole, name FROM rules, (VALUES (1), (2), (3))),
games(moves, resigned) AS (
  SELECT whole, NULL FROM played
  UNION ALL SELECT ttt_continue(name || ':', 'random', NULL), column1 FROM rules, (VALUES (NULL), ('X'), ('O'), ('draw')))
SELECT count(*), sum(r.moves IS games.moves AND r.resigned IS games.resigned AND r.x_player = 'Ada')
FROM games, (VALUES ('sgf'), ('psq')), ttt_read(ttt_format(games.moves, column1, 'Ada', 'Bo', games.resigned)) AS r;
--> 210|210
