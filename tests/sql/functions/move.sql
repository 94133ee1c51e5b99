-- ttt_move.
SELECT ttt_init();
--> 5
INSERT INTO ttt_games(o_strategy, moves) VALUES ('classic', 'A1 B2 C3 C1'), (NULL, '');
SELECT ttt_move(1, 'a3');
--> {"id":1,"moves":"A1 B2 C3 C1 A3 B3","board":"X.O.O.XOX","turn":"X","winner":null,"reply":"B3","winning":[]}

BEGIN;
SELECT ttt_move(1, 'A2', 'X', 'A1 B2 C3 C1');
--> error: ttt_move: game 1 has the moves 'A1 B2 C3 C1 A3 B3', not the expected 'A1 B2 C3 C1'
SELECT ttt_move(1, 'A2', 'O');
--> error: ttt_move: it is X's turn, not O's
SELECT ttt_move(1, 'A3');
--> error: ttt_move: A3 is taken by X
SELECT ttt_move(3, 'A3');
--> error: ttt_move: there is no game 3
SELECT ttt_move(1, 4, 'x', 'a1 b2 c3 c1 a3 b3');
--> {"id":1,"moves":"A1 B2 C3 C1 A3 B3 A2","board":"X.OXO.XOX","turn":null,"winner":"X","reply":null,"winning":["A1","A2","A3"]}

-- A retry never takes the win back.
SELECT ttt_move(1, 4, (SELECT turn FROM ttt_games WHERE id = 1));
--> error: ttt_move: the game is over: X won
COMMIT;
SELECT json_extract(ttt_move(2, 5, NULL, ''), '$.turn'), winner, ttt_current_game() IS NULL FROM ttt_games WHERE id = 1;
--> O|X|1

-- It is JSON to SQLite's own functions, and so are a log's fields.
INSERT INTO ttt_games(id) VALUES (900);
SELECT json_extract(json_object('game', ttt_move(900, 'B2')), '$.game.moves');
--> B2
SELECT json_array(fields) FROM ttt_read('{"moves":"B2"}') UNION ALL SELECT json_array(fields) FROM ttt_read('A1 B2');
--> [{"moves":"B2"}]
--> [{"column1":"A1 B2"}]
