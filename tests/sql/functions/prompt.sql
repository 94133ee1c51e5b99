-- Playing at the prompt. Most statements keep only the line under the field.
.nullvalue NULL
SELECT ttt_current_game();
--> NULL
SELECT ttt_play('B2');
--> error: ttt_play: no current game: start one with ttt_new_game() or ttt_resume()

SELECT ttt_new_game('X', 'player', 'classic');
-->    A   B   C
--> 1  . | . | .
-->   ---+---+---
--> 2  . | . | .
-->   ---+---+---
--> 3  . | . | .
--> Your move (X).
SELECT substr(ttt_play('A1'), 81);
--> The computer played B2. Your move (X).
SELECT ttt_play('B2');
--> error: ttt_play: B2 is taken by O
SELECT substr(ttt_play(9), 81);
--> The computer played C1. Your move (X).
SELECT substr(ttt_hint(), 81);
--> The computer played C1. Your move (X).
--> Hint: A3, to block. With best play X wins.
SELECT substr(ttt_play('a3'), 81);
--> The computer played B3. Your move (X).
SELECT ttt_play('A2');
-->    A   B   C
--> 1  X | . | O
-->   ---+---+---
--> 2  X | O | .
-->   ---+---+---
--> 3  X | O | X
--> You won.
SELECT ttt_play('B1');
--> error: ttt_play: the game is over: X won
SELECT substr(ttt_hint(), 81);
--> You won.

-- Undo takes the reply along, and reopens a finished game.
SELECT substr(ttt_undo(), 81), substr(ttt_undo(), 81);
--> The computer played B3. Your move (X).|The computer played C1. Your move (X).
SELECT moves, board, turn, winner FROM ttt_games;
--> A1 B2 C3 C1|X.O.O...X|X|NULL

-- As O, with the computer first. Its opening move cannot be taken back.
SELECT substr(ttt_new_game('o', 'Computer'), 81);
--> The computer played A1. Your move (O).
SELECT ttt_undo();
--> error: ttt_undo: no person has made a move to take back
SELECT substr(ttt_hint(), 81);
--> The computer played A1. Your move (O).
--> Hint: B2. Best play ends in a draw.
SELECT substr(ttt_play('B1'), 81), substr(ttt_play('C1'), 81);
--> The computer played A2. Your move (O).|The computer played A3. The computer won.

-- A rematch keeps the players and who opens.
UPDATE ttt_games SET o_player = 'Ada' WHERE id = 2;
SELECT substr(ttt_rematch(), 81);
--> The computer played A1. Your move (O).
SELECT id, x_strategy, o_player, moves FROM ttt_games WHERE id = ttt_current_game();
--> 3|perfect|Ada|A1

-- Two people.
SELECT substr(ttt_new_game('X', 'O', 'none'), 81);
--> O to move.
SELECT substr(ttt_play(column1), 81) FROM (VALUES (1), (2), (3), (5), (4), (6), (8), (7), (9));
--> X to move.
--> O to move.
--> X to move.
--> O to move.
--> X to move.
--> O to move.
--> X to move.
--> O to move.
--> It is a draw.

-- Resuming takes the newest unfinished game against a strategy. Showing changes nothing.
SELECT ttt_resume() = ttt_show(3), ttt_show(1) <> ttt_show(), ttt_current_game();
--> 1|1|3
UPDATE ttt_games SET resigned = 'O' WHERE id = 3;
SELECT substr(ttt_show(), 81);
--> You resigned. The computer won.
SELECT ttt_play('B2');
--> error: ttt_play: the game is over: O resigned
SELECT ttt_resume(1) = ttt_show(1), ttt_current_game();
--> 1|1
SELECT ttt_resume(99);
--> error: ttt_resume: there is no game 99
DELETE FROM ttt_games;
SELECT ttt_current_game();
--> NULL
SELECT substr(ttt_resume(), 81), ttt_current_game();
--> Your move (X).|5

-- A game that was rolled back is not current, even when another takes its id.
BEGIN;
SELECT ttt_new_game() NOT NULL, ttt_current_game();
--> 1|6
ROLLBACK;
INSERT INTO ttt_games DEFAULT VALUES RETURNING id;
--> 6
SELECT ttt_current_game();
--> NULL

-- Bad settings start nothing.
SELECT ttt_new_game('X', 'me');
--> error: ttt_new_game: first must be 'player', 'computer', 'X' or 'O', not 'me'
SELECT ttt_new_game('Y');
--> error: ttt_new_game: 'Y' is not a symbol: use 'X' or 'O'
SELECT count(*) FROM ttt_games;
--> 2
