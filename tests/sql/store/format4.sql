-- A store in format 4 opens whole, and knows the logs that were imported into it.
.read tests/fixtures/format4.sql
SELECT id, moves, winner, opening, reason FROM ttt_games LEFT JOIN ttt_details ON game = id;
--> 1|B2|X|0|illegal move
--> 2|A1 B1|||
--> 3|B2 A1||2|
SELECT * FROM ttt_refusals;
--> 1|2|O|5|taken
SELECT ttt_import(replace('game,player,cell,winner~a,X,5,~a,O,5,X~b,X,1,~b,O,2,', '~', char(10)), 'from1');
--> Stored 0 games and rejected 0. 0 new, 2 known already, 1 unfinished. Found no names of players. Columns: game = game, mover = player, cell = cell, winner = winner.
SELECT ttt_import(replace('game,player,cell,winner~a,X,5,~a,O,5,X~b,X,1,~b,O,2,', '~', char(10)), 'from0');
--> Stored 0 games and rejected 0. 0 new, 0 known already, 1 unfinished. This reading replaces an earlier one: 2 changed and 0 removed. Columns: game = game, mover = player, cell = cell, winner = winner.
