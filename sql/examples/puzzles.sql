-- Tests a model on Connect Four puzzles: make prompts, load its answers, and score them by depth.
.load build/ttt
CREATE TABLE puzzle AS
SELECT row_number() OVER () AS id, * FROM (
  SELECT * FROM (SELECT * FROM ttt_puzzles('connect4', 1) WHERE theme = 'win' AND depth = 1 LIMIT 10)
  UNION ALL
  SELECT * FROM (SELECT * FROM ttt_puzzles('connect4', 1) WHERE theme = 'win' AND depth = 3 LIMIT 10)
  UNION ALL
  SELECT * FROM (SELECT * FROM ttt_puzzles('connect4', 1) WHERE theme = 'win' AND depth = 5 LIMIT 10));

-- To save the prompts, put `.mode json` and `.once prompts.json` before a SELECT from this view.
CREATE VIEW prompt AS
SELECT id, printf('Connect Four:%s%s%sYou are %s and can force a win. Name only the column to play.',
  char(10), ttt_text(board), char(10), turn) AS text
FROM puzzle;
SELECT text FROM prompt WHERE id = 1;
--> Connect Four:
--> 7x6k4+gravity:
-->     A B C D E F G
-->  1  . X . X . . .
-->  2  . O . O X . .
-->  3  . X . X O X .
-->  4  . X . O O O .
-->  5  . O . X X O X
-->  6  . X . O O X O
--> You are O and can force a win. Name only the column to play.

-- Load a model's answers with `.import --csv answers.csv answer`. Here level3 stands in for it.
CREATE TABLE answer AS
SELECT id, iif(id % 10 = 0, 'I am not sure.', 'column ' || ((ttt_strategy_move(board, turn, 'level3', id) - 1) % 7 + 1)) AS text
FROM puzzle;

-- A reply is right if it makes the board that one of `answers` makes. One that is missing, unreadable or illegal is wrong.
CREATE VIEW reply AS
SELECT *, iif(ttt_judge(board, turn, text) IN ('illegal', 'unreadable'), NULL, ttt_place(board, text, turn)) AS board_after
FROM puzzle LEFT JOIN answer USING (id);
.headers on
SELECT depth, count(*) AS puzzles,
  avg(EXISTS (SELECT 1 FROM json_each(answers) WHERE ttt_place(board, value, turn) = board_after)) AS accuracy,
  round(avg(chance), 2) AS chance, sum(board_after IS NULL) AS no_move
FROM reply GROUP BY depth;
--> depth|puzzles|accuracy|chance|no_move
--> 1|10|0.9|0.22|1
--> 3|10|0.7|0.19|1
--> 5|10|0.8|0.22|1
