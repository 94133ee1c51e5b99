-- ttt_help, the reference and the tests cover all that ttt registers.
CREATE TABLE registered AS
SELECT name FROM pragma_function_list WHERE name GLOB 'ttt_*'
UNION SELECT name FROM pragma_module_list WHERE name GLOB 'ttt_*' UNION SELECT 'ttt_games';
SELECT count(*) = (SELECT count(*) FROM ttt_help), min(name IN (SELECT name FROM ttt_help)) FROM registered;
--> 1|1

-- Names with no entry in the reference, with no test, or with an example that is not about them:
SELECT name FROM ttt_help
-- interface.sql lists every name without using it, so it counts as no test.
WHERE CAST(readfile('docs/reference.md') AS TEXT) NOT GLOB '*`' || name || '[(` ]*'
  OR NOT EXISTS (SELECT 1 FROM fsdir('tests/sql') AS test
    WHERE test.name NOT LIKE '%/interface.sql' AND test.name NOT LIKE '%/help.sql'
      AND CAST(data AS TEXT) GLOB '*' || ttt_help.name || '[^a-z_]*')
  OR NOT instr(example, name);

-- Every example runs. An error would show here.
SELECT ttt_new_game('X', 'player', 'none') NOT NULL, ttt_version() GLOB '[0-9]*.[0-9]*.[0-9]*';
--> 1|1
UPDATE ttt_games SET moves = 'B2 A1';
.output examples.sql
SELECT 'BEGIN; ' || example || '; ROLLBACK; SELECT ttt_resume(1);' FROM ttt_help;
.output examples.txt
.read examples.sql
.output

-- ttt_help filters by topic or by part of a name, and its text fits 80 columns inside a box.
SELECT group_concat(name, ' ') FROM ttt_help('SVG') UNION ALL SELECT group_concat(name, ' ') FROM ttt_help('bots');
--> ttt_svg ttt_game_svg ttt_ratings_svg
--> ttt_audit ttt_assert ttt_match ttt_puzzles ttt_judge
SELECT usage, summary, example FROM ttt_help WHERE max(length(usage), 2 + length(summary), 2 + length(example)) > 76;
SELECT ttt_help('undo'), ttt_help('no such thing') = ttt_help();
--> ttt_undo([game])
-->   Takes back a person's latest move, and the reply to it.
-->   SELECT ttt_undo()|1
