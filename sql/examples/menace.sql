-- MENACE, Donald Michie's matchbox learner. Each position has a box with beads for each move. It
-- draws a bead to move, and afterwards adds beads to the moves of a good game and takes them from
-- those of a bad one. The audit shows its faults shrinking.
--   sqlite3 < sql/examples/menace.sql
.load build/ttt

-- A box serves all rotations and reflections of a position. A move that is not listed has 4 beads.
CREATE TABLE box(board, move, beads, PRIMARY KEY (board, move)) WITHOUT ROWID;
CREATE TABLE lesson(number INTEGER PRIMARY KEY, moves);

-- MENACE is X, and opens every second game. The opponent's seed, and the hash that draws a bead,
-- both come from the lesson's number, so every run is the same.
CREATE TRIGGER learn AFTER INSERT ON lesson BEGIN
  UPDATE lesson SET moves = (
    WITH RECURSIVE game(moves) AS (
      SELECT ttt_continue(iif(NEW.number % 2, '', 'O:'), NULL, 'easy', NEW.number)
      UNION ALL
      SELECT ttt_continue(moves || ' ' || (
          SELECT name FROM (
            SELECT name, sum(coalesce(beads, 4)) OVER (ORDER BY cell) AS so_far, sum(coalesce(beads, 4)) OVER () AS total
            FROM ttt_legal_moves(ttt_board_at(moves), 'X')
            LEFT JOIN box ON board = ttt_orient(arg_board) AND move = ttt_orient_cell(arg_board, cell))
          WHERE so_far > (NEW.number * 40503 + length(moves) * 7919) * 2654435761 % 1000003 % total
          ORDER BY so_far),
        NULL, 'easy', NEW.number)
      FROM game WHERE ttt_winner(ttt_board_at(moves)) IS NULL)
    SELECT max(moves) FROM game)
  WHERE number = NEW.number;

  INSERT OR REPLACE INTO box
  SELECT ttt_orient(board_before), ttt_orient_cell(board_before, cell),
    max(1, coalesce(beads, 4) + CASE ttt_winner(ttt_board_at(moves)) WHEN 'X' THEN 3 WHEN 'draw' THEN 1 ELSE -1 END)
  FROM lesson JOIN ttt_review(moves)
  LEFT JOIN box ON board = ttt_orient(board_before) AND move = ttt_orient_cell(board_before, cell)
  WHERE number = NEW.number AND mover = 'X';
END;

-- In the exam it takes the move with the most beads.
CREATE TABLE bot AS SELECT
  'SELECT cell FROM ttt_legal_moves(:board, :symbol)
   LEFT JOIN box ON board = ttt_orient(:board) AND move = ttt_orient_cell(:board, cell)
   ORDER BY coalesce(beads, 4) DESC, cell' AS query;

SELECT 'faults after 0 games', count(*) FROM bot, ttt_audit(query, 'X');
--> faults after 0 games|92
INSERT INTO lesson(number) SELECT value FROM generate_series(1, 2000);
SELECT 'faults after 2,000 games', count(*) FROM bot, ttt_audit(query, 'X');
--> faults after 2,000 games|32
INSERT INTO lesson(number) SELECT value FROM generate_series(2001, 4000);
SELECT 'faults after 4,000 games', count(*) FROM bot, ttt_audit(query, 'X');
--> faults after 4,000 games|10
