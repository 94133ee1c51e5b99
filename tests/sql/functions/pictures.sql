-- Pictures. tests/clients/ also gives them to real readers.
CREATE TABLE picture(name, text);
INSERT INTO picture VALUES
  ('plain', ttt_svg('XO..X...O')), ('advised', ttt_svg('XO..X...O', 'X')),
  ('threatened', ttt_svg('XO..X....', 'O')), ('won', ttt_svg('XXXOO....', 'O')),
  ('long line', ttt_svg('5x3k3:XXXXX/OO.OO/.....')), ('drawing', ttt_dxf('XXXOO....'));

-- Crosses (two strokes each), circles, strikes, and the words of advice.
WITH part(piece) AS (VALUES ('"blue"'), ('"red"'), ('"#222"'), ('>wins<'), ('>draws<'), ('>loses<'))
SELECT name, (SELECT group_concat((length(text) - length(replace(text, piece, ''))) / length(piece), ' ') FROM part)
FROM picture WHERE text LIKE '<svg %</svg>_';
--> plain|4 2 0 0 0 0
--> advised|4 2 0 2 3 0
--> threatened|4 1 0 0 0 6
--> won|6 2 1 0 0 0
--> long line|10 4 1 0 0 0

SELECT instr(text, '<line x1="50" y1="50" x2="450" y2="50" stroke="#222"') > 0 FROM picture WHERE name = 'long line';
--> 1

-- The O in A2 is a red circle. In a drawing y runs up.
SELECT instr(replace(text, char(10), ' '), '0 CIRCLE 8 O 62 1 10 50.0 20 150.0 40 29.0 ') > 0, text LIKE '%EOF_'
FROM picture WHERE name = 'drawing';
--> 1|1

-- A game has each move's number, and its errors marked by signs.
SELECT instr(svg, '>7</text>') > 0, instr(svg, '>??</text>') > 0, instr(svg, '>?</text>') > 0, instr(svg, 'stroke="#222" stroke-width="6"') > 0
FROM (SELECT ttt_game_svg(column1) AS svg FROM (VALUES ('B2 B1 A1 C3 A2 C2 A3'), ('B2 B1 B3'), ('B2')));
--> 1|1|0|1
--> 0|1|1|0
--> 0|0|0|0

-- The README's picture is today's.
SELECT CAST(readfile('docs/board.svg') AS TEXT) = text FROM picture WHERE name = 'advised';
--> 1
