// Table-valued functions of a board.
#include "glue/args.h"
#include "engine/move_values.h"
#include "glue/datum.h"
#include "game/tactics.h"
#include "game/names.h"
#include "glue/table_function.h"

static bool board_cells_start(Call *call, void *state, int *rows) {
    Board *board = state;
    if (!arg_board(call, 0, board)) return false;
    *rows = rules_area(board->rules);
    return true;
}

static bool board_cells_column(Call *call, void *state, int row, int column) {
    const Board *board = state;
    Datum datum;
    datum_of_cell(&datum, board, rules_cell(board->rules, row + 1), (CellFact)column);
    return return_datum(call, &datum);
}

static const RowSource BOARD_CELLS = {
    "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, row INTEGER, col INTEGER,"
    " mark TEXT COLLATE NOCASE, winning INTEGER, arg_board HIDDEN,"
    " PRIMARY KEY (arg_board, cell)) WITHOUT ROWID",
    .columns = CELL_FACTS,
    .arguments = 1,
    .state_size = sizeof(Board),
    .start = board_cells_start,
    .column = board_cells_column,
};

enum {
    LEGAL_CELL,
    LEGAL_NAME,
    LEGAL_BOARD_AFTER,
    LEGAL_OUTCOME,
    LEGAL_DISTANCE,
    LEGAL_BEST,
    LEGAL_IDEA,
    LEGAL_COLUMNS,
};

static bool legal_moves_start(Call *call, void *state, int *rows) {
    Choices *choices = state;
    Board board;
    Side side;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    choices_start(choices, &board, side);
    *rows = cells_count(choices->cells);
    return true;
}

static bool legal_moves_column(Call *call, void *state, int row, int column) {
    Choices *choices = state;
    Engine *engine = call_engine(call);
    const Cell cell = cells_nth(choices->cells, row);
    const Side side = choices->side;
    const Board after = board_after(&choices->board, side, cell);
    Value value;
    int distance;
    bool is_best;
    switch (column) {
    case LEGAL_CELL: return return_integer(call, rules_number(after.rules, cell));
    case LEGAL_NAME: return return_text(call, cell_name(cell).text);
    case LEGAL_BOARD_AFTER: return return_board(call, &after);
    case LEGAL_OUTCOME:
        return choices_value(choices, engine, cell, &value, &call->fault) &&
               return_word(call, result_name(value_result(value, side)));
    case LEGAL_DISTANCE:
        if (!rules_have_distances(after.rules)) return true;
        return engine_distance(engine, &after, side_other(side), &distance, &call->fault) &&
               return_integer(call, distance + 1);
    case LEGAL_BEST:
        return choices_is_best(choices, engine, cell, &is_best, &call->fault) &&
               return_integer(call, is_best);
    default: return return_word(call, idea_name(idea_of(&choices->board, side, cell)));
    }
}

static const RowSource LEGAL_MOVES = {
    "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, board_after TEXT, outcome TEXT,"
    " distance INTEGER, best INTEGER, idea TEXT, arg_board HIDDEN, arg_symbol HIDDEN,"
    " PRIMARY KEY (arg_board, arg_symbol, cell)) WITHOUT ROWID",
    .columns = LEGAL_COLUMNS,
    .arguments = 2,
    .state_size = sizeof(Choices),
    .start = legal_moves_start,
    .column = legal_moves_column,
};

const Entry *board_tables(void) {
    static const Entry entries[] = {
        {"ttt_board_cells", "ttt_board_cells(board)", "A row for each cell of a board.",
         "SELECT name, mark FROM ttt_board_cells('XXXOO....') WHERE winning", .module = rows_module,
         &BOARD_CELLS},
        {"ttt_legal_moves", "ttt_legal_moves(board, symbol)",
         "A row for each free cell, with what playing there leads to.",
         "SELECT name, outcome, idea FROM ttt_legal_moves('XO..X...O', 'X')", .module = rows_module,
         &LEGAL_MOVES},
        {0},
    };
    return entries;
}
