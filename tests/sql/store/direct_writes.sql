-- Writing ttt_games itself.
.nullvalue NULL
PRAGMA trusted_schema = OFF;
PRAGMA recursive_triggers = ON;
SELECT ttt_init();
--> 5

-- Text becomes canonical, the rest follows, and a strategy moves at once.
INSERT INTO ttt_games(x_player, o_strategy, moves, resigned) VALUES
  ('random', NULL, 'o:b2, a1', NULL), (NULL, ' Classic', 'b2', ''), (NULL, 'classic', 'B2', 'o'),
  (NULL, '', NULL, NULL), (NULL, 'none', 'A1 A2 B1 B2 C1', NULL);
SELECT id, x_player, o_strategy, moves, resigned, board, turn, winner FROM ttt_games;
--> 1|random|NULL|O:B2 A1|NULL|X...O....|O|NULL
--> 2|NULL|classic|B2 A1|NULL|O...X....|X|NULL
--> 3|NULL|classic|B2|O|....X....|NULL|X
--> 4|NULL|NULL||NULL|.........|X|NULL
--> 5|NULL|NULL|A1 A2 B1 B2 C1|NULL|XXXOO....|NULL|X

-- '' is "not given", as .import writes it.
INSERT INTO ttt_games VALUES (6, '', '', '', '', '', '', '', '', '', '', '', '');
SELECT board, seed BETWEEN 0 AND 9007199254740991, started_at = datetime(started_at),
  updated_at = datetime(updated_at) FROM ttt_games WHERE id = 6;
--> .........|1|1|1

-- Changing moves, resigned or a strategy derives again.
UPDATE ttt_games SET moves = moves || ' c3', winner = 'O' WHERE id = 2;
UPDATE ttt_games SET resigned = NULL WHERE id = 3;
UPDATE ttt_games SET x_strategy = 'cad', board = NULL WHERE id = 4;
SELECT id, moves, board, turn, winner FROM ttt_games WHERE id IN (2, 3, 4);
--> 2|B2 A1 C3 C1|O.O.X...X|X|NULL
--> 3|B2 A1|O...X....|X|NULL
--> 4|B2|....X....|O|NULL

-- Nothing illegal gets in, under OR IGNORE or in a transaction either.
BEGIN;
INSERT OR IGNORE INTO ttt_games(moves) VALUES ('B2'), ('B2 B2');
--> error: ttt_games: ply 2: B2 is taken by X
INSERT OR IGNORE INTO ttt_games(o_strategy, resigned) VALUES ('clever', 'X');
--> error: ttt_games: unknown strategy 'clever': use 'level1' to 'level8', 'easy', 'medium', 'hard', 'perfect', 'strong', 'classic', 'cad' or 'random'
INSERT OR IGNORE INTO ttt_games(moves, winner) VALUES ('B2', 'X');
--> error: ttt_games: winner contradicts moves and resigned
INSERT OR IGNORE INTO ttt_games(seed) VALUES ('lucky');
--> error: ttt_games: seed must be a whole number
UPDATE OR IGNORE ttt_games SET board = 'X........' WHERE id = 1;
--> error: ttt_games: board contradicts moves
UPDATE OR IGNORE ttt_games SET turn = 'X' WHERE id = 1;
--> error: ttt_games: turn contradicts moves and resigned
UPDATE OR IGNORE ttt_games SET resigned = 'O';
--> error: ttt_games: resigned is set, but the moves finish the game
UPDATE OR IGNORE ttt_games SET resigned = 'yes' WHERE id = 1;
--> error: ttt_games: resigned must be X, O, draw or NULL
COMMIT;
SELECT count(*), count(resigned) FROM ttt_games;
--> 6|0

-- Derived columns may be given if they are right, and given times are kept.
DELETE FROM ttt_games;
INSERT INTO ttt_games(id, moves, board, turn, started_at, updated_at)
SELECT value, 'b2', '....x....', 'o', '2020-01-01', '2020-01-02' FROM generate_series(1, 7);
UPDATE ttt_games SET x_player = 'Ada', seed = 1 WHERE id = 1;
UPDATE ttt_games SET moves = 'B2 A1', updated_at = '2020-01-03' WHERE id = 2;
UPDATE ttt_games SET moves = 'B2 A1' WHERE id = 3;
UPDATE ttt_games SET moves = 'B2 A1', board = 'O...X....', turn = 'X' WHERE id = 4;
UPDATE ttt_games SET o_strategy = 'cad' WHERE id = 5;
UPDATE ttt_cells SET mark = 'O' WHERE game = 6 AND name = 'A1';
UPDATE ttt_games SET resigned = 'O', turn = NULL, winner = 'X' WHERE id = 7;
SELECT id, started_at, iif(updated_at > '2021', 'renewed', updated_at) FROM ttt_games;
--> 1|2020-01-01|2020-01-02
--> 2|2020-01-01|2020-01-03
--> 3|2020-01-01|renewed
--> 4|2020-01-01|renewed
--> 5|2020-01-01|renewed
--> 6|2020-01-01|renewed
--> 7|2020-01-01|renewed

-- A whole row can be copied, a resigned one too.
DELETE FROM ttt_games;
INSERT INTO ttt_games(moves, resigned, board, winner) VALUES ('b2', 'x', '....X....', 'o');
INSERT INTO ttt_games(moves, resigned, board, turn, winner) SELECT moves, resigned, board, turn, winner
FROM ttt_games WHERE resigned NOT NULL;
SELECT moves, resigned, turn, winner FROM ttt_games WHERE resigned NOT NULL;
--> B2|X|NULL|O
--> B2|X|NULL|O

-- Self-play is an insert, and the seed repeats it.
DELETE FROM ttt_games;
INSERT INTO ttt_games(x_strategy, o_strategy, seed) SELECT 'random', 'random', '' FROM generate_series(1, 200);
SELECT count(winner), sum(moves = ttt_continue('', 'random', 'random', seed)), count(DISTINCT seed) FROM ttt_games;
--> 200|200|200

-- A user's trigger that blocks the derivation fails the statement.
CREATE TRIGGER frozen BEFORE UPDATE ON ttt_games BEGIN SELECT RAISE(IGNORE); END;
INSERT INTO ttt_games(moves) VALUES ('B2');
--> error: ttt_games: a trigger or constraint kept the game from being completed
