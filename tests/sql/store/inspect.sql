-- ttt_inspect says what an import would do, and writes nothing. ~ stands for a line end.
CREATE TEMP TABLE log AS SELECT replace('id,x,o,move1,move2,result~1,Ada,Bo,B2,A1,~2,Bo,Ada,B2,B2,~3,Bo,Ada,C3,,odd', '~', char(10)) AS text;
SELECT key, value FROM log, json_each(ttt_inspect(text));
--> games|3
--> new|2
--> known|0
--> updated|0
--> unfinished|2
--> rejected|1
--> has_names|1
--> is_unicode|1
--> rejections|[{"text":"B2 is taken by X","first":"line 3, ply 2: B2 is taken by X (game 2, 'Bo' against 'Ada')","games":1}]
--> other_kinds|[]
--> unknown_results|[{"text":"odd","games":1}]
--> not_recorded|0
--> unconfirmed|[]
--> columns|{"game":"id","x_player":"x","o_player":"o","moves":["move1","move2"],"winner":"result"}
--> advice|[]
--> similar|
--> error|
--> cause|
--> summary|Would store 2 games and reject 1 (line 3, ply 2: B2 is taken by X (game 2, 'Bo' against 'Ada')). 2 new, 0 known already, 2 unfinished. Results not understood: 'odd'. Columns: game = id, x_player = x, o_player = o, moves = move1 + move2, winner = result.
--> remarks|Results not understood: 'odd'.
SELECT count(*) FROM sqlite_schema;
--> 0
SELECT ttt_import(text) FROM log;
--> Stored 2 games and rejected 1 (line 3, ply 2: B2 is taken by X (game 2, 'Bo' against 'Ada')). 2 new, 0 known already, 2 unfinished. Results not understood: 'odd'. Columns: game = id, x_player = x, o_player = o, moves = move1 + move2, winner = result.
SELECT json_extract(ttt_inspect(text || char(10) || '4,Ada,Bo,A1'), '$.new', '$.known') FROM log;
--> [1,2]
SELECT count(*) FROM ttt_games;
--> 2

-- A fault of the log is reported, and a wrong call is raised.
SELECT json_extract(ttt_inspect(replace('1 4 2 5 3~4 1 5 2 6', '~', char(10)), 'from0'), '$.new', '$.advice', '$.error');
--> [0,[{"numbering":"from1"},{"numbering":"down1"},{"numbering":"keypad"}],"nothing was stored: the log fits other settings far better: of 2 games tried, 0 end on the board, but 2 do under the numbering 'from1' or 'down1' or 'keypad'"]
SELECT json_extract(ttt_inspect(replace('moves,Moves~B2,B2', '~', char(10))), '$.error', '$.cause');
--> ["the columns 'moves' and 'Moves' could both be moves: choose one in columns, as in '{\"moves\": \"moves\"}'","the columns 'moves' and 'Moves' could both be moves"]
SELECT json_extract(ttt_inspect('<?xml?>'), '$.games', '$.error');
--> [0,"this is XML, and ttt reads CSV, JSON, SGF and PSQ"]
SELECT ttt_inspect('B2', 'from2');
--> error: ttt_inspect: unknown numbering 'from2': use 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'
SELECT ttt_inspect(NULL);
--> error: ttt_inspect: the log is NULL, as readfile gives for a file that it cannot read

-- It works on a file that cannot be written.
VACUUM INTO 'copy.db';
.open --readonly copy.db
.load build/ttt
SELECT json_extract(ttt_inspect(replace('id,x,o,move1,move2~1,Ada,Bo,B2,A1', '~', char(10))), '$.known');
--> 1
