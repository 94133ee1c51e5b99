-- The known figures of the game, derived through SQL.
CREATE TABLE position AS
WITH RECURSIVE position(board) AS (
  VALUES (ttt_board())
  UNION
  SELECT board_after FROM position, ttt_legal_moves(board, ttt_turn(board)))
SELECT board FROM position;

SELECT count(*), count(DISTINCT ttt_orient(board)) FROM position;
--> 5478|765
SELECT ttt_winner(board) AS winner, count(*) FROM position WHERE winner NOT NULL GROUP BY winner;
--> O|316
--> X|626
--> draw|16

-- ttt_valid accepts exactly those, out of all 3^9 ways to fill the cells.
WITH RECURSIVE mark(mark) AS (VALUES ('X'), ('O'), ('.')),
  text(board) AS (VALUES ('') UNION ALL SELECT board || mark FROM text, mark WHERE length(board) < 9)
SELECT count(*), sum(ttt_valid(board, 'X') = (board IN position)) FROM text WHERE length(board) = 9;
--> 19683|19683

.read tests/include/all_games.sql
SELECT count(*), sum(ttt_board_at(moves) = board) FROM all_games;
--> 255168|255168
SELECT ttt_winner(board), count(*) FROM all_games GROUP BY 1;
--> O|77904
--> X|131184
--> draw|46080
SELECT ttt_plies(moves), count(*) FROM all_games GROUP BY 1;
--> 5|1440
--> 6|5328
--> 7|47952
--> 8|72576
--> 9|127872
