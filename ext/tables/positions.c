// Table-valued functions of a board.
#include "engine/move_values.h"
#include "game/names.h"
#include "game/tactics.h"
#include "glue/args.h"
#include "glue/datum.h"
#include "glue/table_function.h"
#include "tables/tables.h"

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

static const TableFunction BOARD_CELLS = {
    .schema = "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, row INTEGER, col INTEGER,"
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
    MoveValues *values = state;
    Board board;
    Side side;
    if (!arg_board(call, 0, &board) || !arg_side(call, 1, &side)) return false;
    move_values_start(values, &board, side);
    *rows = values->moves.count;
    return true;
}

static bool legal_moves_column(Call *call, void *state, int row, int column) {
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
    case LEGAL_CELL: return return_integer(call, rules_number(board->rules, cell));
    case LEGAL_NAME: return return_text(call, cell_name(cell).text);
    case LEGAL_BOARD_AFTER:
        after = board_after(board, side, cell);
        return return_board(call, &after);
    case LEGAL_OUTCOME:
        if (!move_values_get(values, engine, row, &value, &call->fault)) return false;
        return return_word(call, result_name(value_result(value, side)));
    case LEGAL_DISTANCE:
        if (!policy_for(board->rules).distances) return true;
        after = board_after(board, side, cell);
        if (!engine_distance(engine, &after, side_other(side), &distance, &call->fault))
            return false;
        return return_integer(call, distance + 1);
    case LEGAL_BEST:
        if (!move_values_is_best(values, engine, row, &is_best, &call->fault)) return false;
        return return_integer(call, is_best);
    default: return return_word(call, idea_name(idea_of(board, side, cell)));
    }
}

static const TableFunction LEGAL_MOVES = {
    .schema =
        "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, board_after TEXT, outcome TEXT,"
        " distance INTEGER, best INTEGER, idea TEXT, arg_board HIDDEN, arg_symbol HIDDEN,"
        " PRIMARY KEY (arg_board, arg_symbol, cell)) WITHOUT ROWID",
    .columns = LEGAL_COLUMNS,
    .arguments = 2,
    .state_size = sizeof(MoveValues),
    .start = legal_moves_start,
    .column = legal_moves_column,
};

const Entry *position_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_board_cells",
            .usage = "ttt_board_cells(board)",
            .summary = "A row for each cell of a board.",
            .example = "SELECT name, mark FROM ttt_board_cells('XXXOO....') WHERE winning",
            .module = table_function_module,
            .details = &BOARD_CELLS,
        },
        {
            .name = "ttt_legal_moves",
            .usage = "ttt_legal_moves(board, symbol)",
            .summary = "A row for each legal move, with what playing there leads to.",
            .example = "SELECT name, outcome, idea FROM ttt_legal_moves('XO..X...O', 'X')",
            .module = table_function_module,
            .details = &LEGAL_MOVES,
        },
        {0},
    };
    return entries;
}
