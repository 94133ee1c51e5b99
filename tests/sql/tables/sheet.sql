-- Moving through ttt_sheet.
SELECT * FROM ttt_sheet;
--> error: ttt_sheet: no current game: start one with ttt_new_game() or ttt_resume()

SELECT ttt_new_game('X', 'player', 'classic') NOT NULL;
--> 1
UPDATE ttt_sheet SET C = 'x' WHERE row = 3;
SELECT * FROM ttt_sheet;
--> 1|||
--> 2||O|
--> 3|||X

BEGIN;
UPDATE ttt_sheet SET B = 'X' WHERE row = 2;
--> error: ttt_sheet: B2 is taken by O
UPDATE ttt_sheet SET C = 'X' WHERE row = 3;
--> error: ttt_sheet: this changes no cell: the cell is taken by that mark, or empty already
UPDATE ttt_sheet SET A = 'X', B = 'X' WHERE row = 1;
--> error: ttt_sheet: a statement makes one move, but this one changes 2 cells
UPDATE OR IGNORE ttt_sheet SET A = 'X';
--> error: ttt_sheet: a statement makes one move, but this one matches more than one row
UPDATE ttt_sheet SET A = column1 FROM (VALUES ('X'));
--> error: ttt_sheet: a statement makes one move, but this one matches more than one row
UPDATE ttt_sheet SET A = 'X', row = 2 WHERE row = 1;
--> error: ttt_sheet: only a mark can be changed
UPDATE OR IGNORE ttt_sheet SET A = 'O' WHERE row = 1;
COMMIT;
SELECT moves FROM ttt_games;
--> C3 B2

UPDATE ttt_sheet SET A = column1 FROM (VALUES ('X'), ('X')) WHERE row = 1;
SELECT moves FROM ttt_games;
--> C3 B2 A1 C1
UPDATE ttt_sheet SET A = NULL WHERE row = 1;
UPDATE ttt_sheet SET C = '' WHERE row = 3;
SELECT quote(moves) FROM ttt_games;
--> ''
UPDATE ttt_sheet SET A = 'X' WHERE rowid > 0 AND row = 2;
SELECT moves FROM ttt_games;
--> A2 B2
