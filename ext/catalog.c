// Every SQL name that ttt adds. One list feeds registration, ttt_help and the check on the docs.
//
//     SELECT ttt_help('play');
#include "functions/functions.h"
#include "logs/logs.h"
#include "tables/tables.h"
#include "ttt.h"

// ---- What ttt says about itself. ttt_help is both a table and a function that prints it for a
// terminal.

enum { MAX_ENTRIES = 100 };

typedef struct {
    int count;
    const Entry *entries[MAX_ENTRIES];
} HelpRows;

static bool contains_text(const char *name, Span part) {
    const size_t size = span_size(part);
    for (; strlen(name) >= size; name++)
        if (span_equals((Span){name, name + size}, part)) return true;
    return false;
}

// The entries of the topic in the first argument, and those with it in their name. The name of a
// game gives those that take rules.
static bool find_entries(Call *call, HelpRows *rows) {
    Span wanted;
    if (!arg_text_or_empty(call, 0, &wanted)) return false;
    wanted = span_trim(wanted);
    const bool is_game = rules_read(wanted, &(Rules){0}, &(Fault){0});
    bool is_topic = false;
    for (const Entry *entry = catalog_entries(); entry->name && span_size(wanted) > 0; entry++)
        is_topic |= span_is_one_of(wanted, entry->topic);
    rows->count = 0;
    for (const Entry *entry = catalog_entries(); entry->name; entry++) {
        assert(rows->count < MAX_ENTRIES);
        if (span_size(wanted) == 0 || span_is_one_of(wanted, entry->topic) ||
            (!is_topic && contains_text(entry->name, wanted)) ||
            (is_game && strstr(entry->usage, "rules")))
            rows->entries[rows->count++] = entry;
    }
    return true;
}

static bool help_start(Call *call, void *state, int *rows) {
    if (!find_entries(call, state)) return false;
    *rows = ((HelpRows *)state)->count;
    return true;
}

static bool help_column(Call *call, void *state, int row, int column) {
    const Entry *entry = ((HelpRows *)state)->entries[row];
    const char *const texts[] = {entry->name, entry->usage, entry->summary, entry->example};
    return return_word(call, texts[column]);
}

static const TableFunction HELP_TABLE = {
    .schema = "CREATE TABLE x(name TEXT, usage TEXT, summary TEXT, example TEXT,"
              " arg_topic HIDDEN)",
    .columns = 4,
    .arguments = {0, 1},
    .state_size = sizeof(HelpRows),
    .start = help_start,
    .column = help_column,
};

static void print_topics(const Printer *out) {
    const char *last = "";
    print_to(out, "Try ttt_help('play'). It takes a part of a name, or one of these topics:\n");
    for (const Entry *entry = catalog_entries(); entry->name; entry++) {
        if (strchr(entry->topic, ' ')) continue; // it is in two
        if (strcmp(entry->topic, last) != 0) print_to(out, " %s", entry->topic);
        last = entry->topic;
    }
}

static bool sql_help(Call *call) {
    HelpRows rows = {0};
    if (arg_given(call, 0) && !find_entries(call, &rows)) return false;
    const Printer out = printer_start();
    for (int i = 0; i < rows.count; i++) {
        const Entry *entry = rows.entries[i];
        print_to(&out, "%s%s%s\n  %s\n  %s", i > 0 ? "\n" : "", entry->function.run ? "" : "FROM ",
                 entry->usage, entry->summary, entry->example);
    }
    if (rows.count == 0) print_topics(&out);
    return return_printed(call, out);
}

static bool sql_version(Call *call) { return return_word(call, TTT_VERSION); }

// ---- The whole interface.

#define FUNCTION(...) .function = {.run = __VA_ARGS__}

static const Entry CATALOG[] = {
    {"boards", "ttt_board",
     "ttt_board([text [, marks [, order]]]) or ttt_board(c1, ..., c9 [, marks])",
     "Reads a board from text or from nine columns, into ttt's own form.",
     "SELECT ttt_board('x--/-o-/---')", FUNCTION(sql_board, TAKES(0, 3) | TAKES(9, 10), 0, PURE)},
    {"boards", "ttt_board_error", "ttt_board_error(text [, marks [, order]])",
     "NULL for a well-formed board, else what is wrong with it.", "SELECT ttt_board_error('XO')",
     FUNCTION(sql_board_error, TAKES(1, 3), 0, PURE)},
    {"boards", "ttt_valid", "ttt_valid(board [, first])",
     "1 if legal play reaches the board, else 0.", "SELECT ttt_valid('XX.......')",
     FUNCTION(sql_valid, TAKES(1, 2), 1, PURE)},
    {"boards", "ttt_winner", "ttt_winner(board)", "'X', 'O', 'draw', or NULL while play goes on.",
     "SELECT ttt_winner('XXXOO....')", FUNCTION(sql_winner, TAKES(1, 1), 1, PURE)},
    {"boards", "ttt_turn", "ttt_turn(board [, first])",
     "The side to move, judged by the counts of marks.", "SELECT ttt_turn('X........')",
     FUNCTION(sql_turn, TAKES(1, 2), 1, PURE)},
    {"boards", "ttt_place", "ttt_place(board, cell, symbol [, numbering])",
     "The board after a legal move.", "SELECT ttt_place('X........', 'B2', 'O')",
     FUNCTION(sql_place, TAKES(3, 4), 3, PURE)},
    {"boards", "ttt_best_move", "ttt_best_move(board, symbol)", "The cell that perfect play takes.",
     "SELECT ttt_best_move('XX..O....', 'O')", FUNCTION(sql_best_move, TAKES(2, 2), 2, PURE)},
    {"boards", "ttt_strategy_move", "ttt_strategy_move(board, symbol, strategy [, seed])",
     "The cell that a strategy takes.", "SELECT ttt_strategy_move('....X....', 'O', 'cad')",
     FUNCTION(sql_strategy_move, TAKES(3, 4), 3, PURE)},
    {"boards", "ttt_outcome", "ttt_outcome(board, symbol)", "'X', 'O' or 'draw' under best play.",
     "SELECT ttt_outcome('XO.......', 'X')", FUNCTION(sql_outcome, TAKES(2, 2), 2, PURE)},
    {"boards", "ttt_distance", "ttt_distance(board, symbol)",
     "How many more moves the game takes under best play.", "SELECT ttt_distance('XO.......', 'X')",
     FUNCTION(sql_distance, TAKES(2, 2), 2, PURE)},
    {"boards", "ttt_orient", "ttt_orient(board)",
     "The same board for all of a board's rotations and reflections.",
     "SELECT ttt_orient('........X')", FUNCTION(sql_orient, TAKES(1, 1), 1, PURE)},
    {"boards", "ttt_orient_cell", "ttt_orient_cell(board, cell)",
     "The name that the cell has on ttt_orient(board).",
     "SELECT ttt_orient_cell('........X', 'B3')", FUNCTION(sql_orient_cell, TAKES(2, 2), 2, PURE)},
    {"boards", "ttt_cell", "ttt_cell(cell [, rules [, numbering]])", "A cell's number.",
     "SELECT ttt_cell('B2')", FUNCTION(sql_cell, TAKES(1, 3), 1, PURE)},
    {"boards", "ttt_cell_name", "ttt_cell_name(cell [, rules])", "A cell's name.",
     "SELECT ttt_cell_name(5)", FUNCTION(sql_cell_name, TAKES(1, 2), 1, PURE)},
    {"boards", "ttt_board_cells", "ttt_board_cells(board)", "A row for each cell of a board.",
     "SELECT name, mark FROM ttt_board_cells('XXXOO....') WHERE winning",
     .table = &BOARD_CELLS_TABLE},
    {"boards", "ttt_legal_moves", "ttt_legal_moves(board, symbol)",
     "A row for each legal move, with what playing there leads to.",
     "SELECT name, outcome, idea FROM ttt_legal_moves('XO..X...O', 'X')",
     .table = &LEGAL_MOVES_TABLE},
    {"pictures", "ttt_text", "ttt_text(board)", "The board drawn as text.",
     "SELECT ttt_text('X...O....')", FUNCTION(sql_text, TAKES(1, 1), 1, PURE)},
    {"pictures", "ttt_svg", "ttt_svg(board [, symbol])",
     "An SVG picture. With a symbol, it shows what each move leads to.",
     "SELECT ttt_svg('XO..X...O', 'X')", FUNCTION(sql_svg, TAKES(1, 2), 1, PURE)},
    {"pictures", "ttt_dxf", "ttt_dxf(board)", "A DXF drawing for CAD programs.",
     "SELECT ttt_dxf('X...O....')", FUNCTION(sql_dxf, TAKES(1, 1), 1, PURE)},
    {"pictures", "ttt_game_svg", "ttt_game_svg(moves)",
     "An SVG picture of a game, with its move numbers and its errors.",
     "SELECT ttt_game_svg('B2 B1 A1')", FUNCTION(sql_game_svg, TAKES(1, 1), 1, PURE)},
    {"games", "ttt_moves", "ttt_moves(text [, numbering])",
     "Reads a legal game, into ttt's own form.", "SELECT ttt_moves('5 1 9', 'from1')",
     FUNCTION(sql_moves, TAKES(1, 2), 1, PURE)},
    {"games", "ttt_moves_error", "ttt_moves_error(text [, numbering])",
     "NULL for a legal game, else what is wrong with it.", "SELECT ttt_moves_error('B2 B2')",
     FUNCTION(sql_moves_error, TAKES(1, 2), 0, PURE)},
    {"games", "ttt_board_at", "ttt_board_at(moves [, ply])",
     "The board at the end, or after that many moves.", "SELECT ttt_board_at('B2 A1 C3', 2)",
     FUNCTION(sql_board_at, TAKES(1, 2), 1, PURE)},
    {"games", "ttt_plies", "ttt_plies(moves)", "How many moves a game has.",
     "SELECT ttt_plies('B2 A1 C3')", FUNCTION(sql_plies, TAKES(1, 1), 1, PURE)},
    {"games", "ttt_first", "ttt_first(moves)", "The side that opened.",
     "SELECT ttt_first('O:B2 A1')", FUNCTION(sql_first, TAKES(1, 1), 1, PURE)},
    {"games", "ttt_rules", "ttt_rules(text)", "The rules of a board or a game, such as '3x3k3'.",
     "SELECT ttt_rules('connect4:D6 D5')", FUNCTION(sql_rules, TAKES(1, 1), 1, PURE)},
    {"games", "ttt_continue", "ttt_continue(moves, x_strategy, o_strategy [, seed])",
     "Lets the strategies play on, and returns the longer game.",
     "SELECT ttt_continue('B2', 'perfect', 'classic')",
     FUNCTION(sql_continue, TAKES(3, 4), 1, PURE)},
    {"games", "ttt_group_moves", "ttt_group_moves(order, move [, numbering])",
     "An aggregate that joins a log's rows, one for each move, into a game.",
     "SELECT ttt_group_moves(n, move) FROM (SELECT 1 AS n, 'B2' AS move)",
     FUNCTION(sql_group_moves_step, TAKES(2, 3), 0, PURE, sql_group_moves_finish)},
    {"games", "ttt_review", "ttt_review(moves)", "A row for each move of a game, with its verdict.",
     "SELECT name, verdict, best_name FROM ttt_review('B2 B1 A1')", .table = &REVIEW_TABLE},
    {"games", "ttt_accuracy", "ttt_accuracy(moves, symbol)",
     "The share of a side's moves that kept its best outcome.",
     "SELECT ttt_accuracy('B2 B1 A1', 'O')", FUNCTION(sql_accuracy, TAKES(2, 2), 2, PURE)},
    {"play", "ttt_init", "ttt_init()",
     "Creates, repairs or migrates the store, and returns its format.", "SELECT ttt_init()",
     FUNCTION(sql_init, TAKES(0, 0), 0, DIRECT)},
    {"play", "ttt_new_game", "ttt_new_game([symbol [, first [, strategy [, rules or moves]]]])",
     "Starts a game. Strategies: level1 to level8, perfect and others.",
     "SELECT ttt_new_game('O', 'computer', 'medium', 'connect4')",
     FUNCTION(sql_new_game, TAKES(0, 4), 0, DIRECT)},
    {"play", "ttt_rematch", "ttt_rematch()",
     "Starts a game with the current one's players and settings.", "SELECT ttt_rematch()",
     FUNCTION(sql_rematch, TAKES(0, 0), 0, DIRECT)},
    {"play", "ttt_play", "ttt_play(cell)", "Moves in the current game.", "SELECT ttt_play('C3')",
     FUNCTION(sql_play, TAKES(1, 1), 1, DIRECT)},
    {"play", "ttt_undo", "ttt_undo([game])",
     "Takes back a person's latest move, and the reply to it.", "SELECT ttt_undo()",
     FUNCTION(sql_undo, TAKES(0, 1), 1, DIRECT)},
    {"play", "ttt_hint", "ttt_hint([board [, symbol]])",
     "Shows the current game and the move to make.", "SELECT ttt_hint()",
     FUNCTION(sql_hint, TAKES(0, 2), 0, DIRECT)},
    {"play", "ttt_resign", "ttt_resign([game])", "Resigns a game for the person to move.",
     "SELECT ttt_resign()", FUNCTION(sql_resign, TAKES(0, 1), 1, DIRECT)},
    {"play", "ttt_explain", "ttt_explain([game])",
     "Says which move decided a game, and what was better.", "SELECT ttt_explain('B2 B1 A1')",
     FUNCTION(sql_explain, TAKES(0, 1), 0, DIRECT)},
    {"play", "ttt_show", "ttt_show([game])", "Shows the current game, or the one with that id.",
     "SELECT ttt_show()", FUNCTION(sql_show, TAKES(0, 1), 0, DIRECT)},
    {"play", "ttt_resume", "ttt_resume([game])",
     "Goes back to a game, by default your newest unfinished one.", "SELECT ttt_resume()",
     FUNCTION(sql_resume, TAKES(0, 1), 0, DIRECT)},
    {"play", "ttt_current_game", "ttt_current_game()", "The current game's id, or NULL.",
     "SELECT ttt_current_game()", FUNCTION(sql_current_game, TAKES(0, 0), 0, DIRECT)},
    {"play", "ttt_sheet", "ttt_sheet",
     "The current game as a spreadsheet. Writing a mark is a move.",
     "UPDATE ttt_sheet SET C = 'X' WHERE row = 3", .moves = &SHEET_TABLE},
    {"play store", "ttt_cells", "ttt_cells",
     "The cells of every stored game. Writing a mark is a move.",
     "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3'", .moves = &CELLS_TABLE},
    {"store", "ttt_move", "ttt_move(game, cell [, symbol [, expected_moves]])",
     "Moves in a stored game, and returns the game and the reply as JSON.",
     "SELECT ttt_move(1, 'C3', 'X', 'B2 A1')",
     FUNCTION(sql_move, TAKES(2, 4), 2, DIRECT | RETURNS_JSON)},
    {"store", "ttt_games", "ttt_games", "An ordinary table of the games, which ttt_init() creates.",
     "SELECT id, moves, winner FROM ttt_games", .table = NULL},
    {"triggers", "ttt_store_check", "ttt_store_check(moves, resigned, ...)",
     "For the store's triggers: refuses a row that is not a legal game.",
     "SELECT ttt_store_check('B2', NULL, NULL, NULL, 1)",
     FUNCTION(sql_store_check, TAKES(5, 5) | TAKES(8, 8), 0, PURE)},
    {"triggers", "ttt_store_stale", "ttt_store_stale(moves, resigned, ...)",
     "For the store's triggers: 1 if a row's derived columns are out of date.",
     "SELECT ttt_store_stale('b2', '', '', '', '', '', '', '', '', '')",
     FUNCTION(sql_store_stale, TAKES(10, 10), 0, PURE)},
    {"triggers", "ttt_store_value", "ttt_store_value(column, moves, resigned, ...)",
     "For the store's triggers: the right value of a derived column.",
     "SELECT ttt_store_value('turn', 'B2', NULL)",
     FUNCTION(sql_store_value, TAKES(1, 1) | TAKES(3, 3) | TAKES(6, 6), 0, SQLITE_INNOCUOUS)},
    {"triggers", "ttt_store_guard", "ttt_store_guard(id)",
     "For the store's triggers: stops OR FAIL from leaving an incomplete row.",
     "SELECT ttt_store_guard(1)", FUNCTION(sql_store_guard, TAKES(1, 1), 0, SQLITE_INNOCUOUS)},
    {"reports", "ttt_grade", "ttt_grade([games])",
     "Grades the stored games once for all reports. Counts the unproved moves.",
     "SELECT ttt_grade()", FUNCTION(sql_grade, TAKES(0, 1), 0, DIRECT)},
    {"reports", "ttt_scoreboard", "ttt_scoreboard [(games)]",
     "Wins, draws and losses of each player and strategy.",
     "SELECT * FROM ttt_scoreboard ORDER BY wins DESC", .report = &SCOREBOARD_TABLE},
    {"reports", "ttt_mistakes", "ttt_mistakes [(games)]",
     "Every mistake and blunder in the stored games.", "SELECT * FROM ttt_mistakes WHERE game = 1",
     .report = &MISTAKES_TABLE},
    {"reports", "ttt_explorer", "ttt_explorer [(games)]",
     "What was played in each position, and how it went.",
     "SELECT * FROM ttt_explorer WHERE board = ttt_board()", .report = &EXPLORER_TABLE},
    {"reports", "ttt_positions", "ttt_positions",
     "The 5,478 positions of 3x3 games that X opens, solved.",
     "SELECT outcome, count(*) FROM ttt_positions GROUP BY outcome", .report = &POSITIONS_TABLE},
    {"reports", "ttt_skill", "ttt_skill [(games)]",
     "Accuracy and errors of each player and strategy.",
     "SELECT * FROM ttt_skill ORDER BY accuracy DESC", .report = &SKILL_TABLE},
    {"reports", "ttt_ratings", "ttt_ratings [(games)]",
     "Each player's rating with its interval, best first.",
     "SELECT player, round(rating), round(low), round(high) FROM ttt_ratings",
     .report = &RATINGS_TABLE},
    {"reports", "ttt_ratings_svg", "ttt_ratings_svg([games])",
     "An SVG chart of the ratings and their intervals.", "SELECT ttt_ratings_svg()",
     FUNCTION(sql_ratings_svg, TAKES(0, 1), 1, DIRECT)},
    {"reports", "ttt_head_to_head", "ttt_head_to_head [(games)]",
     "Each player's results against each opponent, and who is the stronger.",
     "SELECT player, opponent, score, superiority FROM ttt_head_to_head",
     .report = &HEAD_TO_HEAD_TABLE},
    {"logs", "ttt_read", "ttt_read(data [, numbering [, rules [, columns]]])",
     "A row for each game in a log, with the reason if it is rejected.",
     "SELECT line, moves, error FROM ttt_read('5 1 9', 'from1')", .table = &READ_TABLE},
    {"logs", "ttt_import", "ttt_import(data [, numbering, rules, columns, source, if_similar])",
     "Stores the new legal games of a log, and says what it did.",
     "SELECT ttt_import('5 1 9', 'from1')", FUNCTION(sql_import, TAKES(1, 6), 0, DIRECT)},
    {"logs", "ttt_inspect", "ttt_inspect(data [, numbering [, rules [, columns [, source]]]])",
     "What ttt_import would do, as JSON. It stores nothing.",
     "SELECT ttt_inspect('5 1 9', 'from1')",
     FUNCTION(sql_inspect, TAKES(1, 5), 0, DIRECT | RETURNS_JSON)},
    {"logs", "ttt_format", "ttt_format(moves, format [, x_player, o_player [, resigned]])",
     "A game for other programs: in a numbering, as SGF or as PSQ.",
     "SELECT ttt_format('connect4:D6 D5 E6', 'columns1')",
     FUNCTION(sql_format, TAKES(2, 2) | TAKES(4, 5), 2, PURE)},
    {"bots", "ttt_audit", "ttt_audit(bot [, symbol [, rules [, numbering [, retries]]]])",
     "A row for each position where a bot goes wrong.",
     "SELECT problem, ending FROM ttt_audit('classic') LIMIT 1", .table = &AUDIT_TABLE},
    // Not deterministic, or SQLite might run it before it is due.
    {"bots", "ttt_assert", "ttt_assert(condition [, message])",
     "1, or an error if the condition is false or NULL.",
     "SELECT ttt_assert(count(*) = 0) FROM ttt_audit('perfect')",
     FUNCTION(sql_assert, TAKES(1, 2), 0, SQLITE_INNOCUOUS)},
    {"bots", "ttt_match", "ttt_match(a, b [, games [, rules [, seed [, numbering [, retries]]]]])",
     "A row for each game of a match between two bots.",
     "SELECT x_player, winner FROM ttt_match('easy', 'hard', 4)", .table = &MATCH_TABLE},
    {"bots", "ttt_puzzles", "ttt_puzzles(rules [, seed])",
     "Positions to win or to save, each with its proved answers.",
     "SELECT * FROM ttt_puzzles('connect4') WHERE depth = 3 LIMIT 5", .report = &PUZZLES_TABLE},
    // Not deterministic, since the search limit decides where it gives NULL.
    {"bots", "ttt_judge", "ttt_judge(board, symbol, answer [, numbering])",
     "The verdict for one answer, or 'illegal' or 'unreadable'.",
     "SELECT ttt_judge('XX..O....', 'O', 'C1')",
     FUNCTION(sql_judge, TAKES(3, 4), 2, SQLITE_INNOCUOUS)},
    {"settings", "ttt_config", "ttt_config(key [, value])",
     "Reads or sets 'search_limit', 'cache_mb', 'book' or 'seed'.",
     "SELECT ttt_config('cache_mb', 256)", FUNCTION(sql_config, TAKES(1, 2), 1, DIRECT)},
    {"about", "ttt_help", "ttt_help([topic])",
     "The functions and tables of a topic, as text or as a table.", "SELECT ttt_help('play')",
     FUNCTION(sql_help, TAKES(0, 1), 0, PURE), .table = &HELP_TABLE},
    {"about", "ttt_version", "ttt_version()", "The version of the extension.",
     "SELECT ttt_version()", FUNCTION(sql_version, TAKES(0, 0), 0, PURE)},
    {0},
};

const Entry *catalog_entries(void) { return CATALOG; }
