-- Games that are added many at a time get the rows that they would get one by one, as they do
-- beside a trigger of the user's.
SELECT ttt_init();
--> 5
CREATE TABLE log AS SELECT json_group_array(json_object('id', value, 'x', 'p' || value, 'o', 'q' || (value % 7),
  'moves', CASE WHEN value = 70 THEN 'A1 A1' WHEN value % 9 THEN ttt_continue('', 'easy', 'random', value) ELSE 'B2' END,
  'winner', iif(value % 9, NULL, 'X resigned'))) AS text FROM generate_series(1, 150);
CREATE VIEW stored AS SELECT x_player, o_player, moves, resigned, board, winner, seed NOT NULL, fields, game_hash, reason
FROM ttt_games JOIN ttt_logged AS l ON l.game = id LEFT JOIN ttt_details AS d ON d.game = id;
SELECT substr(ttt_import(text), 1, 31) FROM log;
--> Stored 149 games and rejected 1
CREATE TABLE in_runs AS SELECT * FROM stored;
DELETE FROM ttt_games;
CREATE TEMP TRIGGER skip BEFORE INSERT ON ttt_games WHEN NEW.x_player = 'p5' BEGIN SELECT RAISE(IGNORE); END;
SELECT substr(ttt_import(text), 1, 31) FROM log;
--> Stored 148 games and rejected 2
SELECT x_player FROM (SELECT * FROM in_runs EXCEPT SELECT * FROM stored);
--> p5
