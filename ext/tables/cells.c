// The tables whose rows show a board: ttt_board_cells, ttt_cells and ttt_sheet.
//
//     UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'B2';
#include "tables/tables.h"

// ---- ttt_board_cells, and the columns that it shares with ttt_cells.

typedef enum { FACT_CELL, FACT_NAME, FACT_ROW, FACT_COL, FACT_MARK, FACT_WINNING } CellFact;

static void datum_of_cell(Datum *datum, const Board *board, Cell cell, CellFact fact) {
    switch (fact) {
    case FACT_CELL: datum_integer(datum, rules_number(board->rules, cell)); break;
    case FACT_NAME: datum_text(datum, cell_name(cell).text); break;
    case FACT_ROW: datum_integer(datum, cell_row(cell) + 1); break;
    case FACT_COL: datum_integer(datum, cell_column(cell) + 1); break;
    case FACT_MARK: datum_text(datum, mark_name(board, cell)); break;
    default: datum_integer(datum, board_is_on_line(board, cell)); break;
    }
}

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

const TableFunction BOARD_CELLS_TABLE = {
    .schema = "CREATE TABLE x(cell INTEGER, name TEXT COLLATE NOCASE, row INTEGER, col INTEGER,"
              " mark TEXT COLLATE NOCASE, winning INTEGER, arg_board HIDDEN,"
              " PRIMARY KEY (arg_board, cell)) WITHOUT ROWID",
    .columns = FACT_WINNING + 1,
    .arguments = {1, 1},
    .state_size = sizeof(Board),
    .start = board_cells_start,
    .column = board_cells_column,
};

// ---- ttt_cells: a row for every cell of every stored game.

// From CELLS_CELL to CELLS_MARK in the order of CellFact.
enum { CELLS_GAME, CELLS_CELL, CELLS_MARK = CELLS_CELL + FACT_MARK };
enum { CELLS_PLY = CELLS_MARK + 1, CELLS_WINNING, CELLS_GAME_MOVES, CELLS_COLUMNS };

static bool cells_count_rows(Call *call UNUSED, const Stored *stored, int *rows) {
    *rows = rules_area(stored->state.game.board.rules);
    return true;
}

static void cells_column(const Stored *stored, int row, int column, Datum *datum) {
    const Game *game = &stored->state.game;
    const Cell cell = rules_cell(game->board.rules, row + 1);
    switch (column) {
    case CELLS_GAME: datum_integer(datum, stored->id); break;
    case CELLS_PLY:
        datum_integer(datum, game_ply_of(game, cell));
        if (!datum->number) datum_text(datum, NULL);
        break;
    case CELLS_WINNING: datum_of_cell(datum, &game->board, cell, FACT_WINNING); break;
    case CELLS_GAME_MOVES:
        datum->type = SQLITE_TEXT;
        game_write(game, datum->text);
        break;
    default: datum_of_cell(datum, &game->board, cell, (CellFact)(column - CELLS_CELL)); break;
    }
}

static bool cells_target(Call *call UNUSED, const Stored *stored, int row, Cell *cell,
                         int *column) {
    *cell = rules_cell(stored->state.game.board.rules, row + 1);
    *column = CELLS_MARK;
    return true;
}

const MoveRows CELLS_TABLE = {
    .schema = "CREATE TABLE x(game INTEGER, cell INTEGER, name TEXT COLLATE NOCASE, row INTEGER,"
              " col INTEGER, mark TEXT COLLATE NOCASE, ply INTEGER, winning INTEGER,"
              " game_moves TEXT HIDDEN)",
    .columns = CELLS_COLUMNS,
    .marks = 1U << CELLS_MARK,
    .count_rows = cells_count_rows,
    .column = cells_column,
    .target = cells_target,
};

// ---- ttt_sheet: the current game as a spreadsheet.

enum { SHEET_ROW, SHEET_A, SHEET_B, SHEET_C, SHEET_COLUMNS };

static bool sheet_count_rows(Call *call, const Stored *stored, int *rows) {
    const Rules rules = stored->state.game.board.rules;
    *rows = rules.height;
    if (rules.width == SHEET_COLUMNS - SHEET_A) return true;
    return FAIL_INPUT(&call->fault, "game %lld is %d wide, but the sheet is 3: use ttt_cells",
                      stored->id, rules.width);
}

static void sheet_column(const Stored *stored, int row, int column, Datum *datum) {
    if (column == SHEET_ROW) {
        datum_integer(datum, row + 1);
        return;
    }
    const char *mark = mark_name(&stored->state.game.board, cell_at(row, column - SHEET_A));
    datum_text(datum, mark ? mark : "");
}

// Compares values, because sqlite3_vtab_nochange is always false under UPDATE ... FROM.
static bool sheet_target(Call *call, const Stored *stored, int row, Cell *cell, int *column) {
    int changes = 0;
    for (int candidate = SHEET_A; candidate < SHEET_COLUMNS; candidate++) {
        Datum datum;
        bool unchanged;
        sheet_column(stored, row, candidate, &datum);
        if (!arg_matches(call, candidate, &datum, &unchanged)) return false;
        if (unchanged) continue;
        changes++;
        *column = candidate;
        *cell = cell_at(row, candidate - SHEET_A);
    }
    if (changes > 1)
        return FAIL_INPUT(&call->fault, "a statement makes one move, but this one changes %d cells",
                          changes);
    if (changes == 1) return true;
    return FAIL(&call->fault, FAULT_RULE,
                "this changes no cell: the cell is taken by that mark, or empty already");
}

const MoveRows SHEET_TABLE = {
    .schema = "CREATE TABLE x(row INTEGER, A TEXT COLLATE NOCASE, B TEXT COLLATE NOCASE,"
              " C TEXT COLLATE NOCASE)",
    .columns = SHEET_COLUMNS,
    .current_only = true,
    .marks = 1U << SHEET_A | 1U << SHEET_B | 1U << SHEET_C,
    .count_rows = sheet_count_rows,
    .column = sheet_column,
    .target = sheet_target,
};
