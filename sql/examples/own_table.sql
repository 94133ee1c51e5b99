-- An application's own table of boards, with no store of games. Unlike ttt_games, a table that is
-- defined with ttt's functions needs the extension wherever it is used.
--   sqlite3 < sql/examples/own_table.sql
.load build/ttt

CREATE TABLE puzzle (
  title TEXT PRIMARY KEY,
  board TEXT NOT NULL CHECK (ttt_valid(board, 'X')),
  outcome TEXT GENERATED ALWAYS AS (ttt_outcome(board, ttt_turn(board))) STORED
);

-- A puzzle that is another one turned or mirrored is a duplicate.
CREATE UNIQUE INDEX puzzle_shape ON puzzle (ttt_orient(board));

INSERT OR IGNORE INTO puzzle (title, board) VALUES
  ('edge reply', '.O..X....'),
  ('edge reply, turned', '...OX....'),
  ('opposite corners', 'X...O...X'),
  ('two moves in a row', 'XX.......');

SELECT title, outcome FROM puzzle ORDER BY title;
--> edge reply|X
--> opposite corners|draw

SELECT title FROM puzzle WHERE ttt_orient(board) = ttt_orient('..X.O.X..');
--> opposite corners
