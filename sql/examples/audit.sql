-- Finds every game that beats a strategy: it replies in its own way, and we try every move.
--   sqlite3 < sql/examples/audit.sql
.load build/ttt

CREATE TEMP TABLE audited AS SELECT 'classic' AS strategy;

WITH RECURSIVE game(moves) AS (
  -- We are X. Either we open, or the strategy does.
  SELECT ttt_continue(column1, NULL, strategy) FROM (VALUES (''), ('O:')), audited
  UNION ALL
  SELECT ttt_continue(moves || ' ' || name, NULL, strategy)
  FROM game, audited, ttt_legal_moves(ttt_board_at(moves), 'X'))
SELECT moves, 'lost by ' || (SELECT name FROM ttt_review(moves) WHERE verdict = 'blunder' AND mover = 'O')
FROM game
WHERE ttt_winner(ttt_board_at(moves)) = 'X'
ORDER BY moves;
--> A1 B2 B3 C1 A3 C3 A2|lost by C1
--> A1 B2 C3 C1 A3 B3 A2|lost by C1
--> A3 B2 C1 A1 C3 B3 C2|lost by A1
--> A3 B2 C2 A1 C3 B3 C1|lost by A1
--> B3 B2 A1 C1 A3 C3 A2|lost by C1
--> B3 B2 C1 A1 C3 A3 C2|lost by A1
--> B3 B2 C2 A1 C3 A3 C1|lost by A1
--> C1 B2 A3 A1 C3 B3 C2|lost by A1
--> C1 B2 B3 A1 C3 A3 C2|lost by A1
--> C2 B2 A3 A1 C3 B3 C1|lost by A1
--> C2 B2 B3 A1 C3 A3 C1|lost by A1
--> C3 B2 A1 C1 A3 B3 A2|lost by C1
