-- What programs rely on. A release may add to these lines, and never takes from them.

-- Each function, its numbers of arguments, and whether it is deterministic or direct-only.
SELECT name || ' ' || group_concat(narg, ',') || iif(min(flags & 2048), ' deterministic', '') || iif(min(flags & 524288), ' direct', '')
FROM (SELECT * FROM pragma_function_list WHERE name GLOB 'ttt_*' ORDER BY name, narg) GROUP BY name;
--> ttt_accuracy 2 deterministic
--> ttt_assert 1,2
--> ttt_best_move 2 deterministic
--> ttt_board 0,1,2,3,9,10 deterministic
--> ttt_board_at 1,2 deterministic
--> ttt_board_error 1,2,3 deterministic
--> ttt_cell 1,2,3 deterministic
--> ttt_cell_name 1,2 deterministic
--> ttt_config 1,2 direct
--> ttt_continue 3,4 deterministic
--> ttt_current_game 0 direct
--> ttt_distance 2 deterministic
--> ttt_dxf 1 deterministic
--> ttt_explain 0,1 direct
--> ttt_first 1 deterministic
--> ttt_format 2,4,5 deterministic
--> ttt_game_svg 1 deterministic
--> ttt_grade 0,1 direct
--> ttt_group_moves 2,3 deterministic
--> ttt_help 0,1 deterministic
--> ttt_hint 0,1,2 direct
--> ttt_import 1,2,3,4,5,6 direct
--> ttt_init 0 direct
--> ttt_inspect 1,2,3,4,5 direct
--> ttt_judge 3,4
--> ttt_move 2,3,4 direct
--> ttt_moves 1,2 deterministic
--> ttt_moves_error 1,2 deterministic
--> ttt_new_game 0,1,2,3,4 direct
--> ttt_orient 1 deterministic
--> ttt_orient_cell 2 deterministic
--> ttt_outcome 2 deterministic
--> ttt_place 3,4 deterministic
--> ttt_play 1 direct
--> ttt_plies 1 deterministic
--> ttt_ratings_svg 0,1 direct
--> ttt_rematch 0 direct
--> ttt_resign 0,1 direct
--> ttt_resume 0,1 direct
--> ttt_rules 1 deterministic
--> ttt_show 0,1 direct
--> ttt_store_check 5,8 deterministic
--> ttt_store_guard 1
--> ttt_store_stale 10 deterministic
--> ttt_store_value 1,3,6
--> ttt_strategy_move 3,4 deterministic
--> ttt_svg 1,2 deterministic
--> ttt_text 1 deterministic
--> ttt_turn 1,2 deterministic
--> ttt_undo 0,1 direct
--> ttt_valid 1,2 deterministic
--> ttt_version 0 deterministic
--> ttt_winner 1 deterministic

-- Each table and its columns, the hidden ones in brackets.
SELECT ttt_init();
--> 5
SELECT t.name || ': ' || (SELECT group_concat(iif(hidden, '[' || name || ']', name), ' ') FROM pragma_table_xinfo(t.name))
FROM (SELECT name FROM pragma_module_list WHERE name GLOB 'ttt_*'
      UNION SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB 'ttt_*') AS t;
--> ttt_audit: symbol board moves answer problem best_name ending [arg_bot] [arg_symbol] [arg_rules] [arg_numbering] [arg_retries]
--> ttt_board_cells: cell name row col mark winning [arg_board]
--> ttt_bots: id name command checksum
--> ttt_cells: game cell name row col mark ply winning [game_moves]
--> ttt_details: game opening reason
--> ttt_explorer: board mover name outcome games x_wins o_wins draws [arg_games]
--> ttt_games: id x_player o_player x_strategy o_strategy moves resigned board turn winner seed started_at updated_at
--> ttt_grades: moves effort findings checksum
--> ttt_head_to_head: rules player strategy opponent opponent_strategy games wins draws losses score superiority [arg_games]
--> ttt_help: name usage summary example [arg_topic]
--> ttt_legal_moves: cell name board_after outcome distance best idea [arg_board] [arg_symbol] [row] [col] [score]
--> ttt_log_marks: mark log
--> ttt_logged: game fields x_refused o_refused game_hash id_hash log text_hash
--> ttt_logs: id source reading
--> ttt_match: x_player o_player moves resigned winner reason [arg_a] [arg_b] [arg_games] [arg_rules] [arg_seed] [arg_numbering] [arg_retries] [number] [opening] [cause] [refusals]
--> ttt_match_games: game match_id x_bot o_bot number forfeit errors
--> ttt_matches: id rules seed move_time numbering retries openings started_at
--> ttt_meta: key value
--> ttt_mistakes: game ply player strategy board name best_name verdict [arg_games] [depth] [theme] [direction]
--> ttt_positions: board turn winner outcome distance best_cell
--> ttt_puzzles: board turn theme depth answers chance [arg_rules] [arg_seed]
--> ttt_ratings: rules player strategy games rating low high critical accuracy chance ungraded [arg_games] [pool] [first_move] [distinct_games] [ahead_of_next] [wins] [draws] [losses] [forfeits]
--> ttt_read: line x_player o_player moves resigned x_refused o_refused error fields [arg_data] [arg_numbering] [arg_rules] [arg_columns]
--> ttt_refusals: game ply side text cause
--> ttt_review: ply mover cell name board_before board_after outcome_before outcome verdict idea best_cell best_name critical missed_win missed_block [arg_moves] [advice] [estimate] [depth] [theme] [direction]
--> ttt_scoreboard: player strategy games wins draws losses unfinished [arg_games] [rules]
--> ttt_sheet: row A B C
--> ttt_skill: player strategy graded accuracy mistakes blunders missed_wins missed_blocks [arg_games] [rules] [ungraded] [average_loss] [refused] [win_chances] [block_chances]

-- A file's own views may call what is pure, and never what acts on the connection.
PRAGMA trusted_schema = OFF;
CREATE VIEW harmless AS
SELECT ttt_accuracy('B2', 'X'), (SELECT count(*) FROM ttt_review('B2'), ttt_board_cells(board_after)), (SELECT count(*) FROM ttt_cells);
SELECT * FROM harmless;
--> 1.0|9|0
PRAGMA trusted_schema = ON;
CREATE VIEW sheet AS SELECT * FROM ttt_sheet;
SELECT * FROM sheet;
--> error: unsafe use of virtual table "ttt_sheet"
