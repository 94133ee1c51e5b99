-- How a game began and ended. ~ stands for a line end.
.nullvalue NULL
SELECT ttt_import(replace('x_player,o_player,moves,winner,termination~a,b,B2,X,timeout~a,b,A1,O crashed,~a,b,C3,X,~a,b,C1,draw,by agreement~a,b,B1,O resigned,', '~', char(10)));
--> Stored 5 games and rejected 0. 5 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves, winner = winner, reason = termination.
SELECT ttt_import(replace('Piskvorky 15x15, 11:11, 0~8,8,0~9,9,0~7,7,20~c~d~15', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves, winner = winner.
SELECT ttt_import(replace('(;PB[e]PW[f]RE[W+1]TE[White win by opponent crash];B[hh]C[opening move];W[ii])', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Columns: x_player = x_player, o_player = o_player, moves = moves, winner = winner.
SELECT ttt_import(replace('game,player,row,col,winner~1,X,2,2,~1,O,2,2,~1,O,4,1,~1,O,-1,-1,X', '~', char(10)), 'rowcol1');
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Found no names of players. Columns: game = game, mover = player, row = row, col = col, winner = winner.
SELECT ttt_import(replace('(;RU[4];B[hh];W[aa];B[ih];W[ac];B[ji];W[ae];B[jj];W[ag];B[jh])', '~', char(10)));
--> Stored 1 game and rejected 0. 1 new, 0 known already, 0 unfinished. Found no names of players. Columns: x_player = x_player, o_player = o_player, moves = moves, winner = winner.
SELECT id, resigned, opening, reason FROM ttt_games LEFT JOIN ttt_details ON game = id;
--> 1|O|0|time
--> 2|O|0|crash
--> 3|O|NULL|NULL
--> 4|draw|0|agreement
--> 5|O|0|resignation
--> 6|O|2|time
--> 7|X|1|crash
--> 8|O|0|illegal move
--> 9|X|0|illegal move
SELECT * FROM ttt_refusals;
--> 8|2|O|2,2|taken
--> 8|2|O|4,1|off the board
--> 8|2|O|-1,-1|unreadable
--> 9|9|X|J8|forbidden
SELECT substr(words, 1, instr(words, '.')) FROM (SELECT ttt_explain(id) AS words FROM ttt_games WHERE id IN (1, 2, 3, 4, 5, 8));
--> b ran out of time.
--> b crashed.
--> b lost off the board.
--> The game was agreed a draw.
--> b resigned.
--> O made an illegal move.

-- The rows follow their game.
UPDATE ttt_games SET id = 100 WHERE id = 8;
UPDATE ttt_games SET resigned = 'X' WHERE id = 1;
SELECT game, reason, (SELECT count(*) FROM ttt_refusals WHERE game = 100) FROM ttt_details WHERE game IN (1, 8, 100);
--> 1|NULL|3
--> 100|illegal move|3
DELETE FROM ttt_games;
SELECT (SELECT count(*) FROM ttt_details), (SELECT count(*) FROM ttt_refusals);
--> 0|0

-- Nobody is blamed for the moves that a game starts from, until they are taken back.
SELECT ttt_new_game('O', 'perfect', 'B2 B1') NOT NULL;
--> 1
SELECT (SELECT count(*) FROM ttt_mistakes), sum(graded), (SELECT sum(critical) FROM ttt_ratings) FROM ttt_skill;
--> 0|1|1
SELECT ttt_explain();
--> X had a forced win from the set opening, and has not let it go. From here it
--> wins in 2 moves.
SELECT ttt_undo() NOT NULL, ttt_play('B1') NOT NULL;
--> 1|1
SELECT ply, name FROM ttt_mistakes;
--> 2|B1
SELECT number, opening, cause FROM ttt_match('SELECT ''Z9''', 'easy', 2);
--> 1|2|off the board
--> 2|2|off the board
