-- A guess stands only if the games confirm it. ~ stands for a line end.
CREATE TABLE log(name, text, numbering, rules, columns);
CREATE VIEW game AS
SELECT name, r.* FROM log, ttt_read(replace(text, '~', char(10)), log.numbering, log.rules, log.columns) AS r;

INSERT INTO log(name, text, numbering) VALUES
  ('confirmed by content', 'p1,p2,Zuege~Ada,Bo,1 4 2 5 3~Bo,Ada,5 1 3 2 7', 'from1'),
  ('a score in sets', 'p1,p2,sets,winner~Ada,Bo,3 1,Ada~Bo,Ada,2 3,Ada~Ada,Bo,3 2,Ada', 'from1'),
  ('moves that contradict the results', 'p1,p2,seq2,winner~Ada,Bo,1 4 2 5 3,Bo~Bo,Ada,5 1 3 2 7,Ada', 'from1'),
  ('the winning line', 'p1,p2,winner,line~Ada,Bo,Ada,A1 B1 C1~Bo,Ada,Ada,A1 B2 C3', NULL),
  ('a place', 'black,white,winner,location~Ada,Bo,Ada,B2~Bo,Ada,draw,C1', NULL),
  ('a table number', 'p1,p2,winner,field~Ada,Bo,Ada,3~Bo,Ada,Ada,5~Ada,Bo,draw,1', 'from1'),
  ('cells under a vague name', 'game,field~1,1~1,4~1,2~1,5~1,3', 'from1'),
  ('an id of the side', 'game,seat_id,cell~1,7,A1~1,9,B1~1,7,A2~1,9,B2~1,7,A3', NULL),
  ('an id that is needed', 'heat_id,game,seat_id,cell~1,1,7,A1~1,1,9,B1~1,1,7,A2~1,1,9,B2~1,1,7,A3~2,1,7,C1~2,1,9,B1~2,1,7,C2~2,1,9,B2~2,1,7,C3', NULL),
  ('counts with a gap', 'p1,p2,winner,moves~Ada,Bo,Ada,5~Bo,Ada,Ada,n/a~Ada,Bo,draw,9', 'from1');
SELECT name, group_concat(printf('[%s] %s', moves, coalesce(error, resigned)), ', ') FROM game GROUP BY name ORDER BY name;
--> a place|[] O, [] draw
--> a score in sets|[] O, [] X, [] O
--> a table number|[] O, [] X, [] draw
--> an id of the side|[A1 B1 A2 B2 A3]
--> an id that is needed|[A1 B1 A2 B2 A3] , [C1 B1 C2 B2 C3]
--> cells under a vague name|[A1 A2 B1 B2 C1]
--> confirmed by content|[A1 A2 B1 B2 C1] , [B2 A1 C1 B1 A3]
--> counts with a gap|[] O, [] X, [] draw
--> moves that contradict the results|[] X, [] X
--> the winning line|[] O, [] X
DELETE FROM log WHERE name <> 'a score in sets';
SELECT ttt_import(replace(text, '~', char(10)), numbering) FROM log;
--> Stored 3 games and rejected 0. 3 new, 0 known already, 0 unfinished. Found no moves, so only the results count. The games do not confirm 'sets' as moves: name such a column to use it. Columns: x_player = p1, o_player = p2, winner = winner.

-- These are refused.
DELETE FROM log;
INSERT INTO log(name, text) VALUES
  ('moves under an unknown name', 'game,p1,p2,winner,Zug~1,Ada,Bo,Ada,B2~1,Ada,Bo,Ada,A1~1,Ada,Bo,Ada,C1'),
  ('numbered rows', 'ply,p1,p2,winner,Zug~1,Ada,Bo,Ada,B2~2,Ada,Bo,Ada,A1'),
  ('0 and 1', 'p1,p2,winner~Ada,Bo,1~Bo,Ada,0'),
  ('only 1', 'p1,p2,winner~Ada,Bo,1~Bo,Ada,1'),
  ('0, 1 and 2', 'p1,p2,winner~Ada,Bo,1~Bo,Ada,2~Bo,Ada,0'),
  ('from one side', 'p1,p2,result~Ada,Bo,draw~Bo,Ada,draw~Ada,Bo,win'),
  ('totals', 'p1,p2,p1_wins,p2_wins,winner~Ada,Bo,7,3,Ada'),
  ('one player', 'player,result~Ada,win~Ada,loss'),
  ('cells in columns', 'cell_0,cell_1,cell_2,cell_3,cell_4,cell_5,cell_6,cell_7,cell_8~1,0,0,0,-1,0,0,0,0'),
  ('Hex', '(;GM[11]SZ[11];B[ff])'),
  ('Go', '(;SZ[19]KM[6.5];B[dd])');
SELECT name, json_extract(ttt_inspect(replace(text, '~', char(10))), '$.cause') FROM log;
--> moves under an unknown name|found no moves in the log, whose first column is 'game'
--> numbered rows|found no moves in the log, whose first column is 'ply'
--> 0 and 1|nothing was stored, because the log has no moves to confirm what its results mean: line 2, ply 1: the result '1' is not understood (game 1, 'Ada' against 'Bo')
--> only 1|nothing was stored, because the log has no moves to confirm what its results mean: line 2, ply 1: the result '1' is not understood (game 1, 'Ada' against 'Bo')
--> 0, 1 and 2|nothing was stored, because the log has no moves to confirm what its results mean: line 2, ply 1: the result '1' is not understood (game 1, 'Ada' against 'Bo')
--> from one side|nothing was stored, because the log has no moves to confirm what its results mean: line 4, ply 1: the result 'win' is not understood (game 3, 'Ada' against 'Bo')
--> totals|the log has totals, and no row for each game
--> one player|the log has results without moves, and does not name both players
--> cells in columns|the log has a board in each row, and no games
--> Hex|line 1: GM[11] says that this SGF is a game of another kind
--> Go|line 1: this SGF has a komi and no GM[4], so it is a game of Go

-- A column that names the game does not turn the check of the rules off. Without rules, it is followed.
SELECT ttt_import(replace('game_type,moves~tictactoe,A1 B1 A2 B2 A3~tictactoe,C1 B1 C2 B2 C3', '~', char(10)), NULL, '4x4k4');
--> error: ttt_import: nothing was stored: the log fits other settings far better: of 2 games tried, 0 end on the board, but 2 do under the rules '3x3k3'
SELECT moves FROM ttt_read(replace('env,moves~Connect4-v0,d d', '~', char(10)));
--> 7x6k4+gravity:D6 D5

-- Results without moves are rated. They are no replays, and nobody has resigned.
SELECT id, moves, winner, reason FROM ttt_games JOIN ttt_details ON game = id;
--> 1||X|not recorded
--> 2||O|not recorded
--> 3||X|not recorded
SELECT player, games, distinct_games, critical FROM ttt_ratings;
--> Ada|3|3|0
--> Bo|3|3|0
SELECT count(*) FROM ttt_explorer;
--> 0
SELECT substr(ttt_show(1), -37), ttt_explain(1);
--> .
--> The moves were not recorded. X won.|The moves were not recorded, so there is nothing to explain.
SELECT ttt_move(1, 'B2');
--> error: ttt_move: the game is over: O lost
SELECT x_player, resigned, error FROM ttt_read(replace('p1,p2,winner~Ada,Bo,2~Bo,Ada,1~Bo,,Bo~Bo,Ada,~Bo,Ada,void', '~', char(10)));
--> Ada|X|
--> Bo|O|
--> Bo||line 4, ply 1: the game has no moves, and lacks a player (game 3, 'Bo' against ?)
--> Bo||line 5, ply 1: the game has no moves and no result (game 4, 'Bo' against 'Ada')
--> Bo||line 6, ply 1: the result 'void' is not understood (game 5, 'Bo' against 'Ada')

-- Such a log is known again, and a corrected one is asked about.
DELETE FROM ttt_games;
CREATE TABLE results AS SELECT replace('id,p1,p2,winner~1,a,b,a~2,a,c,c~3,b,c,b~4,b,a,draw~5,c,a,a~6,c,b,b~7,a,b,a', '~', char(10)) AS text;
SELECT substr(ttt_import(text), 1, 8), substr(ttt_import(text), 1, 8) FROM results;
--> Stored 7|Stored 0
SELECT ttt_import(replace(text, '3,b,c,b', '3,b,c,c')) FROM results;
--> error: ttt_import: nothing was stored, because the log resembles 7 stored games (4 to 10). Game 6, winner: from 'X' to 'O'. Replacing them would change 1 and remove 0, and adding the log would store 7 more: give 'replace' or 'add' as if_similar
