-- Whatever ttt_format writes reads back the same.
.nullvalue NULL
CREATE TABLE game AS
WITH whole AS (
  SELECT value, ttt_continue(column1, 'random', 'random', value) AS moves
  FROM (VALUES (''), ('O:'), ('connect4:'), ('connect4:O:'), ('gomoku:'), ('renju:'), ('9x9k5+exact:'), ('12x4k4+gravity:'), ('5x20k3+misere:')),
    generate_series(1, 12))
SELECT iif(value % 2, moves, rtrim(rtrim(rtrim(moves, '0123456789'), 'ABCDEFGHIJKLMNOPQRST'))) AS moves,
  iif(value % 3, 'Zoë [1]\', NULL) AS x, iif(value % 4, 'X', NULL) AS o,
  CASE value WHEN 2 THEN 'X' WHEN 4 THEN 'O' WHEN 6 THEN 'draw' END AS resigned
FROM whole;

SELECT column1, count(*), sum(r.moves = g.moves AND (x_player, o_player, r.resigned) IS (x, o, g.resigned))
FROM (VALUES ('sgf'), ('psq')), game AS g,
  ttt_read(ttt_format(iif(column1 = 'psq' AND ttt_first(g.moves) = 'O', NULL, g.moves), column1, x, o, g.resigned)) AS r
GROUP BY 1;
--> psq|84|84
--> sgf|108|108

WITH numbering(name, rules) AS (VALUES ('from1', '*'), ('from0', '*'), ('down1', '*'), ('down0', '*'), ('rowcol1', '*'),
  ('rowcol0', '*'), ('bottom-up', '*'), ('keypad', '3x3k3'), ('columns1', '*gravity'), ('columns0', '*gravity'))
SELECT count(*), sum(r.moves = g.moves)
FROM numbering, game AS g, ttt_read(
  ttt_format(iif(ttt_rules(g.moves) GLOB rules, g.moves, NULL), name), name, ttt_rules(g.moves)) AS r;
--> 852|852

SELECT ttt_format('B2 A1', 'sgf', 'Ada', NULL, 'X'), quote(ttt_format('', 'from1')), ttt_format('O:B1 A3', 'rowcol0');
--> (;FF[4]GM[4]CA[UTF-8]SZ[3]RU[3x3k3]PB[Ada]RE[W+R];B[bb];W[aa])|''|O:0,1 2,0
SELECT replace(ttt_format('gomoku:H8 I7', 'psq', 'Ada', 'Bo', 'O'), char(10), '~');
--> Piskvorky 15x15, 11:11, 0~8,8,1~9,7,1~Ada~Bo~-1~1,Freestyle~
SELECT ttt_format('O:B2', 'psq');
--> error: ttt_format: PSQ cannot say that O opened: use 'sgf'
SELECT ttt_format('B2', 'psq', '7', 'Bo');
--> error: ttt_format: the name '7' would not read back from such a file
SELECT ttt_format('B2', 'columns1');
--> error: ttt_format: 'columns1' is for rules with gravity, such as 'connect4'
SELECT ttt_format('B2', 'pgn');
--> error: ttt_format: unknown format 'pgn': use 'sgf', 'psq', 'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', 'columns0' or 'bottom-up'
SELECT ttt_format('A1 A2 B1 B2 C1', 'sgf', NULL, NULL, 'O');
--> error: ttt_format: resigned is set, but the moves finish the game
