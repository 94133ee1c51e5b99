// ttt_sheet: the current game as a spreadsheet.
#include "game/names.h"
#include "tables/move_table.h"
#include "tables/tables.h"

enum { SHEET_ROW, SHEET_A, SHEET_B, SHEET_C, SHEET_COLUMNS };

static bool sheet_count_rows(Call *call, const Stored *stored, int *rows) {
    const Rules rules = stored->match.game.board.rules;
    *rows = rules.height;
    if (rules.width == SHEET_COLUMNS - SHEET_A) return true;
    return FAIL(&call->fault, FAULT_INPUT,
                "game %lld is %d wide, but the sheet is 3: use ttt_cells", stored->id, rules.width);
}

static void sheet_column(const Stored *stored, int row, int column, Datum *datum) {
    if (column == SHEET_ROW) {
        datum_integer(datum, row + 1);
        return;
    }
    const char *mark = mark_name(&stored->match.game.board, cell_at(row, column - SHEET_A));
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
        return FAIL(&call->fault, FAULT_INPUT,
                    "a statement makes one move, but this one changes %d cells", changes);
    if (changes == 1) return true;
    return FAIL(&call->fault, FAULT_RULE,
                "this changes no cell: the cell is taken by that mark, or empty already");
}

static const MoveRows SHEET = {
    .schema = "CREATE TABLE x(row INTEGER, A TEXT COLLATE NOCASE, B TEXT COLLATE NOCASE,"
              " C TEXT COLLATE NOCASE)",
    .columns = SHEET_COLUMNS,
    .current_only = true,
    .marks = 1U << SHEET_A | 1U << SHEET_B | 1U << SHEET_C,
    .count_rows = sheet_count_rows,
    .column = sheet_column,
    .target = sheet_target,
};

const Entry *sheet_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_sheet",
            .usage = "ttt_sheet",
            .summary = "The current game as a spreadsheet. Writing a mark is a move.",
            .example = "UPDATE ttt_sheet SET C = 'X' WHERE row = 3",
            .module = move_table_module,
            .details = &SHEET,
        },
        {0},
    };
    return entries;
}
