// The tables of analysis: a position's moves, a game's review, and puzzles.
//
//     SELECT name, verdict FROM ttt_review('B2 B1 A1');
#include "tables/tables.h"

static bool legal_moves_start(Call *call, void *state, int *rows) {
    MoveValues *values = state;
    Board board;
    Side side;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    move_values_start(values, &board, side);
    *rows = values->moves.count;
    return true;
}

static bool legal_moves_column(Call *call, void *state, int row, int column) {
    enum { CELL, NAME, BOARD_AFTER, OUTCOME, DISTANCE, BEST, IDEA, ROW, COL, SCORE };
    MoveValues *values = state;
    Engine *engine = call_engine(call);
    const Board *board = &values->board;
    const Cell cell = values->moves.cells[row];
    const Side side = values->side;
    Board after;
    Value value;
    int distance;
    bool is_best = false;
    switch (column) {
    case CELL: return return_integer(call, rules_number(board->rules, cell));
    case NAME: return return_cell_name(call, cell);
    case BOARD_AFTER: after = board_after(board, side, cell); return return_board(call, &after);
    case OUTCOME:
        if (!move_values_get(values, engine, row, &value, &call->fault)) return false;
        return return_word(call, result_name(value_result(value, side)));
    case ROW: return return_integer(call, cell_row(cell) + 1);
    case COL: return return_integer(call, cell_column(cell) + 1);
    case DISTANCE:
    case SCORE:
        if (!rules_are_solved(board->rules)) return true;
        after = board_after(board, side, cell);
        if (!engine_distance(engine, &after, side_other(side), &distance, &call->fault))
            return false;
        if (column == DISTANCE) return return_integer(call, distance + 1);
        // 1 for a win with the winner's last mark, and 1 more for each that it has to spare.
        return move_values_get(values, engine, row, &value, &call->fault) &&
               return_integer(call, value * ((board_free_count(&after) - distance) / 2 + 1));
    case BEST:
        if (!move_values_is_best(values, engine, row, &is_best, &call->fault)) return false;
        return return_integer(call, is_best);
    default: return return_word(call, idea_name(idea_of(board, side, cell)));
    }
}

const TableFunction LEGAL_MOVES_TABLE = {
    .schema = "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, board_after TEXT,"
              " outcome TEXT, distance INTEGER, best INTEGER, idea TEXT, arg_board HIDDEN,"
              " arg_symbol HIDDEN, row INTEGER HIDDEN, col INTEGER HIDDEN, score INTEGER HIDDEN,"
              " PRIMARY KEY (arg_board, arg_symbol, cell)) WITHOUT ROWID",
    .columns = 7,
    .arguments = {2, 2},
    .state_size = sizeof(MoveValues),
    .start = legal_moves_start,
    .column = legal_moves_column,
};

// ---- ttt_review and ttt_accuracy.

enum { VERDICT_COLUMN = 8 };

FAST_PATH static bool review_rows_start(Call *call, void *state, int *rows) {
    Review *review = state;
    if (!arg_game(call, 0, &review->game)) return false;
    *rows = review->game.plies;
    return start_review_from_store(call, review);
}

OUT_OF_LINE static bool return_review_fact(Call *call, Review *review, int row, int column) {
    enum { PLY_NUMBER, MOVER, CELL, NAME, BOARD_BEFORE, BOARD_AFTER, OUTCOME_BEFORE, OUTCOME };
    enum { IDEA = VERDICT_COLUMN + 1, BEST_CELL, BEST_NAME, CRITICAL, MISSED_WIN, MISSED_BLOCK };
    enum { ADVICE = MISSED_BLOCK + 1, ESTIMATE, DEPTH, THEME, DIRECTION }; // hidden
    const Rules rules = review->game.board.rules;
    const Side mover = game_mover(&review->game, row);
    const Cell played = review->game.moves[row];
    Result outcome;
    Cell best;
    int critical;
    Expectation reply;
    Oversight oversight;
    Theme theme;
    switch (column) {
    case PLY_NUMBER: return return_integer(call, row + 1);
    case MOVER: return return_word(call, side_name(mover));
    case CELL: return return_integer(call, rules_number(rules, played));
    case NAME: return return_cell_name(call, played);
    case BOARD_BEFORE: return return_board(call, review_board(review, row));
    case BOARD_AFTER: return return_board(call, review_board(review, row + 1));
    case OUTCOME_BEFORE:
    case OUTCOME:
        if (!review_outcome(review, column == OUTCOME ? row + 1 : row, &outcome)) return false;
        return return_word(call, result_name(outcome));
    case IDEA:
        return return_word(call, idea_name(idea_of(review_board(review, row), mover, played)));
    case BEST_CELL:
    case BEST_NAME:
        if (!review_best_move(review, row, &best)) return false;
        if (column == BEST_NAME) return return_cell_name(call, best);
        return return_integer(call, rules_number(rules, best));
    case CRITICAL:
        return review_find(review, row, FINDING_CRITICAL, &critical) &&
               return_integer(call, critical);
    case ADVICE: return review_advice(review, row, &best) && return_cell_name(call, best);
    case ESTIMATE:
        if (!review_expectation(review, row + 1, &reply)) return false;
        return return_real(call, (double)(SURE_WIN - reply) / SURE_WIN);
    case DEPTH:
        if (!review_oversight(review, row, false, &oversight)) return false;
        return oversight.depth == NO_DEPTH || return_integer(call, oversight.depth);
    case THEME:
    case DIRECTION:
        if (!review_theme(review, row, &theme)) return false;
        return return_word(call, column == THEME ? theme.name : theme.direction);
    case MISSED_WIN:
        return return_integer(call, move_misses_win(review_board(review, row), mover, played));
    default:
        return return_integer(call, move_misses_block(review_board(review, row), mover, played));
    }
}

// The verdict is asked for most, and has the short path.
FAST_PATH static bool review_rows_column(Call *call, void *state, int row, int column) {
    Verdict verdict;
    ((Review *)state)->fault = &call->fault;
    if (column != VERDICT_COLUMN) return return_review_fact(call, state, row, column);
    return review_verdict(state, row, &verdict) && return_word(call, verdict_name(verdict));
}

const TableFunction REVIEW_TABLE = {
    .schema = "CREATE TABLE x(ply INTEGER, mover TEXT COLLATE NOCASE, cell INTEGER,"
              " name TEXT COLLATE NOCASE, board_before TEXT, board_after TEXT,"
              " outcome_before TEXT, outcome TEXT, verdict TEXT, idea TEXT, best_cell INTEGER,"
              " best_name TEXT COLLATE NOCASE, critical INTEGER, missed_win INTEGER,"
              " missed_block INTEGER, arg_moves HIDDEN, advice TEXT HIDDEN COLLATE NOCASE,"
              " estimate REAL HIDDEN, depth INTEGER HIDDEN, theme TEXT HIDDEN,"
              " direction TEXT HIDDEN, PRIMARY KEY (arg_moves, ply)) WITHOUT ROWID",
    .columns = 15,
    .arguments = {1, 1},
    .state_size = sizeof(Review),
    .start = review_rows_start,
    .column = review_rows_column,
};

FAST_PATH bool sql_accuracy(Call *call) {
    Review review;
    Side side;
    int kept, graded;
    if (!arg_game(call, 0, &review.game) || !arg_side(call, 1, &side)) return false;
    review_start(&review, call_engine(call), &call->fault);
    if (!review_accuracy(&review, side, &kept, &graded)) return false;
    return graded ? return_real(call, (double)kept / graded) : true;
}

// ---- ttt_puzzles.

enum { PUZZLE_BOARD, PUZZLE_TURN, PUZZLE_THEME, PUZZLE_DEPTH, PUZZLE_ANSWERS, PUZZLE_CHANCE };

typedef struct {
    Puzzles puzzles;
    Arena arena;
} PuzzlesState;

static bool puzzle_rows_start(Call *call, void *state, int *rows UNUSED) {
    Arena *arena = &((PuzzlesState *)state)->arena;
    *arena = call_arena(call);
    Rules rules;
    int64_t seed = 0;
    if (!arg_rules(call, 0, &rules) || (arg_given(call, 1) && !arg_integer(call, 1, "seed", &seed)))
        return false;
    puzzles_start(state, rules, seed, arena);
    return true;
}

enum { THEME_IS, DEPTH_IS, DEPTH_OVER, DEPTH_FROM, DEPTH_UNDER, DEPTH_UP_TO, PUZZLE_FILTERS };

static bool meets_depth_filters(const Scan *scan, int depth) {
    bool meets = true;
    for (int i = DEPTH_IS; i < PUZZLE_FILTERS; i++) {
        const double bound = scan->filters[i] ? sqlite3_value_double(scan->filters[i]) : 0;
        const bool holds[] = {depth == bound, depth > bound, depth >= bound, depth < bound,
                              depth <= bound};
        meets &= !scan->filters[i] || holds[i - DEPTH_IS];
    }
    return meets;
}

// A filter spares the search for other puzzles, and changes none of those that it keeps.
static bool puzzle_rows_scan(Call *call, void *state, const Scan *scan) {
    Puzzles *puzzles = state;
    sqlite3_value *wanted = scan->filters[THEME_IS];
    const char *theme = wanted ? (const char *)sqlite3_value_text(wanted) : NULL;
    if (wanted && !theme && sqlite3_value_type(wanted) == SQLITE_TEXT)
        return FAIL_MEMORY(&call->fault);
    puzzles->wants_wins = !wanted || (theme && strcmp(theme, "win") == 0);
    puzzles->wants_saves = !wanted || (theme && strcmp(theme, "save") == 0);
    while (puzzles->most_depth >= 0 && !meets_depth_filters(scan, puzzles->most_depth))
        puzzles->most_depth--;
    while (puzzles->least_depth < puzzles->most_depth &&
           !meets_depth_filters(scan, puzzles->least_depth))
        puzzles->least_depth++;
    return true;
}

static bool puzzle_rows_next(Call *call, void *state, bool *has_row) {
    return puzzles_next(state, call_engine(call), has_row, &call->fault);
}

static bool return_answers(Call *call, const CellList *answers) {
    const Printer out = printer_start();
    for (int i = 0; i < answers->count; i++)
        print_to(&out, "%c\"%s\"", i > 0 ? ',' : '[', cell_name(answers->cells[i]).text);
    print_to(&out, "]");
    return return_json(call, out);
}

static bool puzzle_rows_column(Call *call, void *state, int row UNUSED, int column) {
    const Puzzles *puzzle = state;
    switch (column) {
    case PUZZLE_BOARD: return return_board(call, &puzzle->game.board);
    case PUZZLE_TURN: return return_word(call, side_name(game_turn(&puzzle->game)));
    case PUZZLE_THEME: return return_word(call, puzzle->is_win ? "win" : "save");
    case PUZZLE_DEPTH: return return_integer(call, puzzle->depth);
    case PUZZLE_ANSWERS: return return_answers(call, &puzzle->answers);
    default: return return_real(call, (double)puzzle->answers.count / puzzle->legal_moves);
    }
}

static int64_t puzzle_rows_number(const void *state) {
    return ((const Puzzles *)state)->seen.count;
}

static void puzzle_rows_finish(void *state) { arena_free(&((PuzzlesState *)state)->arena); }

const ReportTable PUZZLES_TABLE = {
    .table.schema = "CREATE TABLE x(board TEXT, turn TEXT, theme TEXT, depth INTEGER, answers TEXT,"
                    " chance REAL, arg_rules HIDDEN, arg_seed HIDDEN)",
    .table.columns = PUZZLE_CHANCE + 1,
    .table.arguments = {1, 2},
    .table.state_size = sizeof(PuzzlesState),
    .table.start = puzzle_rows_start,
    .table.next = puzzle_rows_next,
    .table.column = puzzle_rows_column,
    .table.finish = puzzle_rows_finish,
    .is_endless = true,
    .filter_count = PUZZLE_FILTERS,
    .filters = {{PUZZLE_THEME, 0},
                {PUZZLE_DEPTH, 0},
                {PUZZLE_DEPTH, SQLITE_INDEX_CONSTRAINT_GT},
                {PUZZLE_DEPTH, SQLITE_INDEX_CONSTRAINT_GE},
                {PUZZLE_DEPTH, SQLITE_INDEX_CONSTRAINT_LT},
                {PUZZLE_DEPTH, SQLITE_INDEX_CONSTRAINT_LE}},
    .scan = puzzle_rows_scan,
    .number = puzzle_rows_number,
};
