-- Logs in each shape and kind of file. ~ stands for a line end.
.nullvalue NULL
CREATE TABLE log(text, numbering, columns);
CREATE VIEW games AS
SELECT log.rowid AS log, r.* FROM log, ttt_read(replace(text, '~', char(10)), numbering, NULL, columns) AS r;

-- All of these hold the same two games.
INSERT INTO log(text, numbering) VALUES
  ('x_player,o_player,moves~Ada,Bo,b2 a1 c3~Bo,Ada,"A1,B2"', NULL),
  ('Spring; moves by table~~ Player X ; Player O ; MOVES ~;;~Ada;Bo;5 1 9~Bo;Ada;1,5~', 'from1'),
  ('sep=|~x|o|move 1|move 2|move 3~Ada|Bo|4|0|8~Bo|Ada|0|4|', 'from0'),
  (replace('note,player1,player2,actions~"two~lines",Ada,Bo,"[""B2"",""A1"",""C3""]"~,Bo,Ada,a1b2', '~', char(13)), NULL),
  (replace('moves,x,o~b2 a1 c3,Ada,Bo~moves,x,o~a1 b2,Bo,Ada', ',', char(9)), NULL),
  ('move_id,run_id,game,player,cell~5,a,1,Ada,C3~1,a,1,Ada,B2~2,b,1,Bo,A1~3,a,1,Bo,A1~4,b,1,Ada,B2', NULL),
  ('id,game_id,turn,name,symbol,row,column~1,g,1,Ada,X,1,1~2,g,2,Bo,O,0,0~3,g,3,Ada,X,2,2~4,h,1,Bo,x,0,0~5,h,2,Ada,o,1,1', 'rowcol0'),
  ('ply,p1,p2,player,action~0,Ada,Bo,0,4~1,Ada,Bo,1,0~2,Ada,Bo,0,8~0,Bo,Ada,0,0~1,Bo,Ada,1,4', 'from0'),
  ('{"x": "Ada", "o": "Bo", "moves": [5, 1, 9]}~~{"o": "Ada", "moves": "1 5", "x": "Bo"}', 'from1'),
  ('{"tags": ["a"], "games": [{"moves": [{"by": "Ada", "at": "a]\"", "cell": "B2"}, {"by": "Bo", "cell": "A1"},'
   || ' {"by": "Ada", "cell": "C3"}]}, {"moves": [["Bo", "A1"], ["Ada", "B2"]]}]}', NULL),
  ('[{"game": 1, "player": "Ada", "move": "B2"}, {"game": 2, "player": "Bo", "move": "A1"}, {"game": 1, "player": "Bo",'
   || ' "move": "A1"}, {"game": 2, "player": "Ada", "move": "B2"}, {"game": 1, "player": "Ada", "move": "C3"}]', NULL);
INSERT INTO log VALUES ('Kreuz;Kreis;Züge~Ada;Bo;b2 a1 c3~Bo;Ada;a1 b2', NULL, '{"x_player": "kreuz", "o_player": "Kreis", "moves": "Züge"}');
SELECT games, count(*) FROM (
  SELECT group_concat(printf('%s %s %s%s', x_player, o_player, moves, error), ', ') AS games FROM games GROUP BY log)
GROUP BY games;
--> Ada Bo B2 A1 C3, Bo Ada A1 B2|12

-- Without a header, and in other encodings.
DELETE FROM log;
INSERT INTO log(text, numbering) VALUES ('5,1,9~1,5', 'from1'), ('b2;a1;c3~a1;b2', NULL),
  ('[4, 0, 8]~[0, 4]', 'from0'), ('["B2 A1 C3", "A1 B2"]', NULL), ('Results~b2 a1 c3~a1 b2', NULL),
  ('```json~[{"moves": "b2 a1 c3"}, {"moves": "a1 b2"}]~```~', NULL);
SELECT group_concat(moves, ', ') FROM games GROUP BY log;
--> B2 A1 C3, A1 B2
--> B2 A1 C3, A1 B2
--> B2 A1 C3, A1 B2
--> B2 A1 C3, A1 B2
--> B2 A1 C3, A1 B2
--> B2 A1 C3, A1 B2
SELECT moves FROM ttt_read('7;Ada;b2 a1 c1 b1 a3' || char(10) || '8;Bo;a1 b1 a2 b2 a3');
--> B2 A1 C1 B1 A3
--> A1 B1 A2 B2 A3
SELECT x_player, moves FROM (VALUES (x'efbbbf782c6f2c6d6f7665730d0a5a6fc3ab2c426f2c6232'), (x'782c6f2c6d6f7665730d5a6feb2c426f2c6232'),
  (x'fffe78002c006f002c006d006f007600650073000a005a006f00eb002c0042002c0062003200'),
  (x'0078002c006f002c006d006f007600650073000ad83dde00002c0042002c00620032')), ttt_read(column1);
--> Zoë|B2
--> Zoë|B2
--> Zoë|B2
--> 😀|B2

-- Lines and fields.
DELETE FROM log;
INSERT INTO log(text) VALUES ('Title~note,,moves~"a ""b""~c",1,B2~~d\,2,A1 A1'), ('[~{"moves": "B2"},~~{"moves": "A1", "n": [1]}]');
SELECT line, fields, error FROM games;
--> 3|{"note":"a \"b\"\u000ac","column2":"1","moves":"B2"}|NULL
--> 6|{"note":"d\\","column2":"2","moves":"A1 A1"}|line 6, ply 2: A1 is taken by X (game 2)
--> 2|{"moves": "B2"}|NULL
--> 4|{"moves": "A1", "n": [1]}|NULL

-- Refused attempts, and what rejects a game.
DELETE FROM log;
INSERT INTO log VALUES ('game,mover,row,col
taken,1,2,2~taken,2,2,2~taken,2,-1,-1~taken,2,9,1~taken,2,1,1~last,X,1,1~last,O,1,1
passed,1,2,2~passed,2,2,2~passed,1,1,1~twice,O,1,1~twice,O,1,2~third,a,1,1~third,b,1,2~third,c,1,3
junk,1,1,1~junk,2,one,1', 'rowcol1', NULL),
  ('game,ply,cell~a,1,B2~a,2,B2~b,1,B2~b,3,A1~c,1,B2~c,1,A1~d,one,B2~e,1,B2 A1~f,1,C1', NULL, NULL),
  ('moves,note~B2,a,b~,empty~X:B2 O:B2 O:A1~A1 A2 B1 B2 C1 C2~B2', NULL, NULL);
SELECT moves, x_refused, o_refused, error FROM games;
--> B2 A1|0|3|NULL
--> A1|0|1|NULL
--> NULL|0|1|line 10, ply 2: B2 is taken by X (game 3)
--> NULL|0|0|line 13, ply 2: it is not O's turn (game 4)
--> NULL|0|0|line 16, ply 3: 'c' is a third player (game 5, 'a' against 'b')
--> NULL|0|0|line 18, ply 2: 'one' is not a move (game 6)
--> NULL|0|0|line 3, ply 2: B2 is taken by X (game 1)
--> NULL|0|0|line 5, ply 2: order 3 follows 1, so move 2 is missing (game 2)
--> NULL|0|0|line 7, ply 2: order 1 is repeated (game 3)
--> NULL|0|0|line 8, ply 1: order 'one' is not a number (game 4)
--> NULL|0|0|line 9, ply 1: 'B2 A1' is more than one move (game 5)
--> C1|0|0|NULL
--> NULL|0|0|line 2, ply 1: it has 3 fields and the header 2: put a field with a separator in it in quotes (game 1)
--> NULL|0|0|line 3, ply 1: the game has no moves (game 2)
--> B2 A1|0|1|NULL
--> NULL|0|0|line 5, ply 6: the game is over: X won (game 4)
--> B2|0|0|NULL

-- The winner column.
DELETE FROM log;
INSERT INTO log(text) VALUES ('x,o,moves,winner~Ada,Bo,B2,Bo~Ada,Bo,B2,x~Ada,Bo,B2,draw~Ada,Bo,B2,win~Ada,Bo,B2,0
Ada,Bo,A1 A2 B1 B2 C1,ada~Ada,Bo,A1 A2 B1 B2 C1,O~Ada,Bo,A1 A2 B1 B2 C1,Tie');
SELECT resigned, error FROM games;
--> X|NULL
--> O|NULL
--> draw|NULL
--> NULL|NULL
--> NULL|NULL
--> NULL|NULL
--> NULL|line 8, ply 5: the log says 'O', but the moves end in a win for X (game 7, 'Ada' against 'Bo')
--> NULL|line 9, ply 5: the log says 'Tie', but the moves end in a win for X (game 8, 'Ada' against 'Bo')

-- Faults of the whole file.
SELECT * FROM ttt_read('moves' || char(10) || '4 0 8');
--> error: ttt_read: the log numbers its cells, so give its numbering: 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'. Its games confirm none of these, so check the rules too
SELECT error FROM ttt_read('moves' || char(10) || '4 0 8', 'from1');
--> line 2, ply 2: 0 is off the board: 'from1' runs from 1 to 9 (game 1)
SELECT * FROM ttt_read('player1,player2,moves,winner' || char(10) || 'Ada,Bo,7,Ada', 'from1');
--> 2|Ada|Bo||O|0|0|NULL|{"player1":"Ada","player2":"Bo","moves":"7","winner":"Ada"}
SELECT * FROM ttt_read('board,best' || char(10) || 'X...O....,3', 'from1');
--> error: ttt_read: the log has a board in each row, and no games: read those with ttt_board
SELECT * FROM ttt_read('game,cell,square' || char(10) || '1,A1,B2');
--> error: ttt_read: the columns 'cell' and 'square' could both be cell: choose one in columns, as in '{"cell": "cell"}'
SELECT moves FROM ttt_read('game,cell,square' || char(10) || '1,A1,B2', NULL, '4x4k3', '{"cell": "square", "game": ["game"]}');
--> 4x4k3:B2
SELECT * FROM ttt_read('moves' || char(10) || 'B2', NULL, NULL, '{"moves": "play"}');
--> error: ttt_read: columns: the log has no column 'play'
SELECT * FROM ttt_read('B2', NULL, NULL, '{"colour": "a"}');
--> error: ttt_read: columns: 'colour' is not a role: use moves, cell, row, col, game, order, mover, mark, legal, x_player, o_player, opener or winner
SELECT * FROM ttt_read('B2', NULL, NULL, 'moves');
--> error: ttt_read: columns must be a JSON object, such as '{"moves": "Play"}'
SELECT * FROM ttt_read('a,moves' || char(10) || '"open,B2');
--> error: ttt_read: line 2: a quote is never closed
SELECT * FROM ttt_read('{"moves": "B2"}' || char(10) || '{"moves": B2}');
--> 1|NULL|NULL|B2|NULL|0|0|NULL|{"moves": "B2"}
--> 2|NULL|NULL|NULL|NULL|0|0|line 2, ply 1: malformed JSON (game 2)|{}
SELECT * FROM ttt_read('hello');
--> error: ttt_read: found no moves in the log, whose first column is 'hello': name the columns, as in '{"moves": "NAME"}', or reshape the log with SQL as the manual shows in logs.md, under "Other shapes"
SELECT * FROM ttt_read('');
--> error: ttt_read: the log is empty
SELECT * FROM ttt_read(x'504b0304');
--> error: ttt_read: this is a zip file or a workbook: unpack it, or save it as CSV
SELECT * FROM ttt_read('moves' || replace(hex(zeroblob(500)), '0', ',a'));
--> error: ttt_read: line 1: it has more than 1000 columns
SELECT * FROM ttt_read('note,moves' || char(10) || hex(zeroblob(600000)) || ',B2');
--> error: ttt_read: line 2: a field is over the limit of 1 MiB
SELECT ttt_import(readfile('no such file'));
--> error: ttt_import: the log is NULL, as readfile gives for a file that it cannot read
SELECT count(*), (SELECT count(*) FROM sqlite_schema WHERE name LIKE 'ttt%') FROM ttt_read(NULL);
--> 0|0

-- An import is all or none.
SELECT ttt_import('x,o,moves,winner' || char(10) || 'Ada,Bo,b2,Ada' || char(10) || 'Ada,Bo,b2 b2');
--> Stored 1 game and rejected 1 (line 3, ply 2: B2 is taken by X (game 2, 'Ada' against 'Bo')). 1 new, 0 known already, 0 unfinished. Columns: x_player = x, o_player = o, moves = moves, winner = winner.
CREATE UNIQUE INDEX once ON ttt_games(moves);
BEGIN;
SELECT ttt_import('A1 A2' || char(10) || 'B2');
--> error: ttt_import: UNIQUE constraint failed: ttt_games.moves
COMMIT;
SELECT x_player, o_player, moves, resigned, winner FROM ttt_games;
--> Ada|Bo|B2|O|X
CREATE TABLE summary AS SELECT ttt_import('C3');
--> error: ttt_import: it cannot run inside a statement that writes: use SELECT, or insert from ttt_read

-- Move numbers in scientific notation still put the rows in order.
SELECT moves, error FROM ttt_read('game,ply,cell
1,0.3E+01,C3
1,1.000000000000000000e+00,B2
1,20e-01,A1');
--> B2 A1 C3|NULL
