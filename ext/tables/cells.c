// ttt_cells: a row for every cell of every stored game.
#include "tables/move_table.h"
#include "tables/tables.h"

// From CELLS_CELL to CELLS_MARK in the order of CellFact.
enum {
    CELLS_GAME,
    CELLS_CELL,
    CELLS_MARK = CELLS_CELL + FACT_MARK,
    CELLS_PLY,
    CELLS_WINNING,
    CELLS_GAME_MOVES,
    CELLS_COLUMNS,
};

static bool cells_count_rows(Call *call UNUSED, const Stored *stored, int *rows) {
    *rows = rules_area(stored->match.game.board.rules);
    return true;
}

static void cells_column(const Stored *stored, int row, int column, Datum *datum) {
    const Game *game = &stored->match.game;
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
    *cell = rules_cell(stored->match.game.board.rules, row + 1);
    *column = CELLS_MARK;
    return true;
}

static const MoveRows CELLS = {
    .schema = "CREATE TABLE x(game INTEGER, cell INTEGER, name TEXT COLLATE NOCASE, row INTEGER, "
              "col INTEGER,"
              " mark TEXT COLLATE NOCASE, ply INTEGER, winning INTEGER, game_moves TEXT HIDDEN)",
    .columns = CELLS_COLUMNS,
    .marks = 1U << CELLS_MARK,
    .count_rows = cells_count_rows,
    .column = cells_column,
    .target = cells_target,
};

const Entry *cells_tables(void) {
    static const Entry entries[] = {
        {
            .name = "ttt_cells",
            .usage = "ttt_cells",
            .summary = "The cells of every stored game. Writing a mark is a move.",
            .example = "UPDATE ttt_cells SET mark = 'X' WHERE game = 1 AND name = 'C3'",
            .module = move_table_module,
            .details = &CELLS,
        },
        {0},
    };
    return entries;
}
