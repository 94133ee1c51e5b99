-- Auditing bots.
.nullvalue NULL
CREATE TABLE policy(board PRIMARY KEY, cell);
SELECT name, (SELECT count(*) || ' ' || total(problem = 'blunder') || ' ' || total(problem = 'no move') FROM ttt_audit(bot))
FROM (SELECT column1 AS name, column2 AS bot FROM (VALUES ('perfect', 'perfect'), ('hard', 'hard'), ('classic', 'Classic'),
  ('lowest', 'SELECT instr(:board, ''.'')'), ('empty', 'SELECT cell FROM policy WHERE board = :board;'),
  ('by SQL', '/* best */ WITH b(c) AS (SELECT ttt_best_move(:board, :symbol)) SELECT ttt_cell_name(c) FROM b')));
--> perfect|0 0.0 0.0
--> hard|0 0.0 0.0
--> classic|14 12.0 0.0
--> lowest|184 158.0 0.0
--> empty|20 0.0 20.0
--> by SQL|0 0.0 0.0

-- Each row's claims hold, and each blunder is punished.
SELECT count(DISTINCT symbol || board), min(ttt_board_at(moves) = board AND ending LIKE moves || '%'
  AND (SELECT verdict FROM ttt_review(ending) WHERE ply = ttt_plies(moves) + 1) = problem
  AND (SELECT best FROM ttt_legal_moves(board, symbol) WHERE name = best_name)
  AND (problem = 'mistake' OR ttt_winner(ttt_board_at(ending)) NOT IN (symbol, 'draw')))
FROM ttt_audit('SELECT instr(:board, ''.'')');
--> 184|1
SELECT * FROM ttt_audit('SELECT 5', 'o') WHERE moves IN ('B2', 'O:B2 A1');
--> O|....X....|B2|5|illegal|A1|B2
--> O|X...O....|O:B2 A1|5|illegal|B1|O:B2 A1
SELECT DISTINCT quote(answer), problem FROM (VALUES ('''pass'''), ('10'), ('NULL')), ttt_audit('SELECT ' || column1);
--> 'pass'|illegal
--> 10|illegal
--> NULL|no move

-- A bot that answers at random is asked once, so its ending starts with its answer.
SELECT min(ttt_board_at(ending, ttt_plies(moves) + 1) = ttt_place(board, answer, symbol))
FROM ttt_audit('SELECT cell FROM ttt_legal_moves(:board, :symbol) ORDER BY random()');
--> 1

-- It streams, and stops at its limit.
SELECT problem FROM ttt_audit('SELECT NULL', 'X', '8x8k5') LIMIT 1;
--> no move
SELECT count(*) FROM ttt_audit('random', NULL, '5x5k5');
--> error: ttt_audit: stopped at the limit of 200000 positions: audit a smaller board, or add a LIMIT

-- A bot only reads.
SELECT * FROM ttt_audit('DELETE FROM policy');
--> error: ttt_audit: a bot is a strategy's name, or one SELECT of one column that only reads
SELECT * FROM ttt_audit('WITH t AS (SELECT 1) INSERT INTO policy VALUES (1, 1) RETURNING 1');
--> error: ttt_audit: a bot is a strategy's name, or one SELECT of one column that only reads
SELECT * FROM ttt_audit('SELECT 1; DROP TABLE policy');
--> error: ttt_audit: a bot is a strategy's name, or one SELECT of one column that only reads
SELECT * FROM ttt_audit('PRAGMA query_only = ON');
--> error: ttt_audit: a bot is a strategy's name, or one SELECT of one column that only reads
SELECT * FROM ttt_audit('SELECT ttt_new_game()');
--> error: ttt_audit: on '.........': ttt_new_game: a bot may only read, so it cannot call this
SELECT * FROM ttt_audit('SELECT :position');
--> error: ttt_audit: a bot may use :board and :symbol, but not ':position'
SELECT * FROM ttt_audit('clever');
--> error: ttt_audit: unknown strategy 'clever': use 'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'
SELECT * FROM ttt_audit(NULL);
--> error: ttt_audit: the bot is NULL
CREATE VIEW sneaky AS SELECT * FROM ttt_audit('SELECT 1');
SELECT * FROM sneaky;
--> error: unsafe use of virtual table "ttt_audit"

SELECT ttt_assert(1), ttt_assert(0.5, 'unused'), (SELECT ttt_assert(0) FROM policy);
--> 1|1|NULL
SELECT ttt_assert(1 = 2, 'one is ' || 1);
--> error: ttt_assert: one is 1
SELECT ttt_assert(NULL);
--> error: ttt_assert: the condition is NULL
