-- Advice and estimates, which stand beside the proofs, and the grades that ttt_grade keeps.
.nullvalue NULL
SELECT group_concat(estimate), min(advice = best_name) FROM ttt_review('B2 B1 B3');
--> 0.5,0.0,0.5|1
SELECT count(advice), count(estimate), min((outcome IS NULL) = (estimate NOT IN (0, 0.5, 1))), sum(verdict IS NULL)
FROM ttt_review('gomoku:H8 G8 I8 G9 J8 H9 K8 I9 L8');
--> 9|9|1|8
SELECT ttt_explain('gomoku:H8 G8 I8 G9 J8 H9 K8 I9 L8') LIKE '%I9 at move 8 let X win in 1 move%L8_would_have_stopped_that.%';
--> 1
SELECT ttt_config('search_limit', 10000) > 0, ttt_explain('gomoku:H8 A1') LIKE 'Who stands better is not proved%By_an_estimate,_O''s_A1_%';
--> 1|1
-- A percentage is rounded towards an even score.
SELECT instr(ttt_explain('gomoku:H8 A1'), printf(' to %d%%,', 100 * estimate + 0.5)) > 0, estimate < 0.5
FROM ttt_review('gomoku:H8 A1') WHERE ply = 2;
--> 1|1

-- A position from elsewhere, and a game from before a mistake.
SELECT ttt_hint('XX..O....') LIKE '%O to move._Hint: C1, to block.%', ttt_hint(NULL), ttt_hint('XX.OO....', 'O') LIKE '%C2, to win%';
--> 1|NULL|1
SELECT ttt_new_game('B2 A1 C3', 'classic') LIKE '%Your move (O).', ttt_new_game('X', 'connect4:d', 'classic') LIKE '%D5. Your move (X).';
--> 1|1
SELECT ttt_new_game('A1 A2 B1 B2 C1');
--> error: ttt_new_game: the game is over: X won
SELECT ttt_new_game('X', 'O', 'B2');
--> error: ttt_new_game: the moves say that X opened

DELETE FROM ttt_games;
INSERT INTO ttt_games(id, x_player, o_player, moves) VALUES
  (1, 'Ada', 'Bo', '7x4k4:D2 D3 C2 E2 C3 C1'), (2, 'Ada', 'Bo', '7x4k4:D2 D3 C2 E2 C3 C1'), (3, 'Cy', 'Di', 'B2 B1');
SELECT group_concat(average_loss) FROM ttt_skill WHERE player > 'C';
--> 0.0,0.5
SELECT ttt_config('search_limit', 300) > 0, ttt_grade('[1, 3]') > 0, ttt_grade() = 2 * ttt_grade('[2]');
--> 1|1|1
CREATE TABLE changes_before AS SELECT total_changes() AS count;
SELECT ttt_grade() > 0;
--> 1
SELECT total_changes() - count, (SELECT count(*) FROM ttt_grades) FROM changes_before;
--> 0|1

-- More effort proves more, and then every report has it, under any limit. A deterministic function does not.
SELECT ttt_config('search_limit', 0), ttt_grade(), ttt_config('search_limit', 300);
--> 0|0|300
SELECT (SELECT sum(ungraded) FROM ttt_skill), (SELECT sum(ungraded) FROM ttt_ratings),
  (SELECT count(verdict) FROM ttt_games, ttt_review(moves) WHERE id = 1), ttt_explain(1) NOT LIKE '%prove%',
  (SELECT count(*) FROM ttt_grades);
--> 0|0|6|1|1
SELECT ttt_config('cache_mb', 1), ttt_accuracy(moves, 'X') FROM ttt_games WHERE id = 1;
--> error: ttt_accuracy: not proved within the search_limit of 300 nodes: raise it with ttt_config

-- Files merge, a damaged row is ignored, and a changed game shows no old grade.
CREATE TABLE elsewhere AS SELECT * FROM ttt_grades;
INSERT INTO ttt_grades SELECT * FROM elsewhere;
UPDATE ttt_games SET moves = '7x4k4:D2 D3 C2 E2 C3 B2' WHERE id = 2;
SELECT sum(ungraded) > 0 FROM ttt_skill('[2]');
--> 1
UPDATE ttt_grades SET findings = '1' || substr(findings, 2);
SELECT sum(ungraded) > 0 FROM ttt_skill('[1]');
--> 1
DROP TABLE ttt_grades;
SELECT sum(ungraded) > 0 FROM ttt_skill('[1]');
--> 1
SELECT ttt_grade() > 0;
--> 1

-- Advice is no move that is proved to lose while another is not.
SELECT ttt_config('search_limit', 320000) > 0;
--> 1
CREATE TABLE advised AS
SELECT board_before AS board, mover, advice FROM generate_series(1, 3), ttt_review(ttt_continue('gomoku:', 'level3', 'level3', value))
WHERE outcome_before IS NULL;
SELECT ttt_config('search_limit', 10000) > 0;
--> 1
-- A new cache_mb empties the cache, with which a search would prove more than the review's did.
SELECT count(*) > 5, count(*) FILTER (WHERE CASE WHEN ttt_config('cache_mb', 1 + rowid) THEN
  (SELECT outcome FROM ttt_legal_moves(board, mover) WHERE name = advice) <> mover
  AND EXISTS (SELECT 1 FROM ttt_legal_moves(board, mover) WHERE outcome IS NULL) END) FROM advised;
--> 1|0
