-- A store in format 4 opens whole, and knows the logs that were imported into it.
.read tests/fixtures/format4.sql
SELECT id, moves, winner, opening, reason FROM ttt_games LEFT JOIN ttt_details ON game = id;
--> 1|B2|X|0|illegal move
--> 2|A1 B1|||
--> 3|B2 A1||2|
SELECT * FROM ttt_refusals;
--> 1|2|O|5|taken
SELECT json_extract(ttt_inspect(replace('game,player,cell,winner~b,X,1,~b,O,2,~c,X,1,', '~', char(10)), 'from1'), '$.new', '$.known');
--> [1,1]
SELECT value FROM ttt_meta;
--> 4
SELECT ttt_import(replace('game,player,cell,winner~a,X,5,~a,O,5,X~b,X,1,~b,O,2,', '~', char(10)), 'from1');
--> Stored 0 games and rejected 0. 0 new, 2 known already, 1 unfinished. Found no names of players. Columns: game = game, mover = player, cell = cell, winner = winner.
SELECT ttt_import(replace('game,player,cell,winner~a,X,5,~a,O,5,X~b,X,1,~b,O,2,', '~', char(10)), 'from0');
--> error: ttt_import: nothing was stored, because the log has the records of 2 stored games (1 to 2), which were read in another way. Game 1, moves: from 'B2' to 'C2'. Game 2, moves: from 'A1 B1' to 'B1 C1'. Replacing them would change 2 and remove 0, and adding the log would store 2 more: give 'replace' or 'add' as if_similar
