-- A file of games is an ordinary database. `.open` starts a connection without the extension.
.open games.db
.load build/ttt
SELECT ttt_init();
--> 5
INSERT INTO ttt_games(x_player, x_strategy, o_strategy) VALUES ('Ada', NULL, 'cad'), (NULL, 'classic', 'cad');
UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'B2';

.open games.db
SELECT count(*) FROM pragma_function_list WHERE name LIKE 'ttt%';
--> 0
ALTER TABLE ttt_games ADD COLUMN note TEXT;
UPDATE ttt_games SET note = 'kept', o_player = 'Bot' WHERE id = 1;
UPDATE ttt_games SET moves = 'A1' WHERE id = 1;
--> error: no such function: ttt_plies
VACUUM;
PRAGMA integrity_check;
--> ok
.once games.sql
.dump

.open restored.db
-- Recent shells lift defensive mode for a dump only when it is the first thing that they read.
.output ignored.txt
.dbconfig defensive off
.output
.read games.sql
PRAGMA integrity_check;
--> ok
SELECT id, x_player, o_player, moves, board, turn, note FROM ttt_games WHERE id = 1;
--> 1|Ada|Bot|B2 A3|....X.O..|X|kept

.load build/ttt
UPDATE ttt_games SET moves = moves || ' A1' WHERE id = 1;
SELECT moves FROM ttt_games WHERE id = 1;
--> B2 A3 A1 C3
