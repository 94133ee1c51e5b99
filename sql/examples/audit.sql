-- Where the strategy classic goes wrong as O, and a game that shows each fault.
--   sqlite3 < sql/examples/audit.sql
.load build/ttt

SELECT problem, board, answer || ' instead of ' || best_name, ending FROM ttt_audit('classic', 'O');
--> blunder|X...O..X.|C1 instead of A2|A1 B2 B3 C1 A3 C3 A2
--> blunder|X...O...X|C1 instead of B1|A1 B2 C3 C1 A3 B3 A2
--> blunder|..X.O.X..|A1 instead of B1|C1 B2 A3 A1 C3 B3 C2
--> blunder|..X.O..X.|A1 instead of A2|C1 B2 B3 A1 C3 A3 C2
--> blunder|....OXX..|A1 instead of B1|C2 B2 A3 A1 C3 B3 C1
--> blunder|....OX.X.|A1 instead of C1|C2 B2 B3 A1 C3 A3 C1
--> mistake|OX..O...X|C1 instead of A2|O:B2 B1 A1 C3 C1 A3 B3 A2 C2
