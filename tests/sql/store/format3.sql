-- A store in format 3 opens whole, and knows the games that were imported into it.
.read tests/fixtures/format3.sql
SELECT id, moves, resigned, winner, json_extract(fields, '$.moves') FROM ttt_games LEFT JOIN ttt_logged ON game = id;
--> 1|B2 A1|draw|draw|B2 A1
--> 2|7x6k4+gravity:D6 D5|||connect4:d d
--> 3|A1 B1|||
--> 4|C3|||
SELECT ttt_import(replace('id,x,o,moves,winner~1,Ada,Bo,B2 A1,draw~2,Bo,Ada,connect4:d d,', '~', char(10)));
--> Stored 0 games and rejected 0. 0 new, 2 known already, 1 unfinished. Columns: game = id, x_player = x, o_player = o, moves = moves, winner = winner.
SELECT ttt_import(replace('A1 B1~C3~B2', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 2 known already, 3 unfinished. Found no names of players. Columns: moves = column1.

-- Its grades hold where a search would fail.
SELECT ttt_config('book', 0), ttt_config('search_limit', 1), group_concat(verdict) FROM ttt_review('connect4:d d');
--> 0|1|good,lost

-- Deleting a game needs no extension.
VACUUM INTO 'copy.db';
.open copy.db
DELETE FROM ttt_games WHERE id < 5;
SELECT game FROM ttt_logged;
--> 5
