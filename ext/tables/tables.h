// ext/tables has the virtual tables. Each states its columns and how to fill them, and leaves
// SQLite's callbacks to a module: move_table.c for ttt_cells and ttt_sheet, where an UPDATE is a
// move, and glue/table_function.c for all others.
#ifndef TTT_TABLES_H
#define TTT_TABLES_H

#include "store/store.h"

// ---- A column's value before SQLite has it, so that it can be returned or compared with an
// UPDATE's.

typedef struct {
    int type; // SQLITE_NULL, SQLITE_INTEGER or SQLITE_TEXT
    sqlite3_int64 number;
    char text[GAME_TEXT_SIZE];
} Datum;

void datum_integer(Datum *datum, sqlite3_int64 number);
void datum_text(Datum *datum, const char *text); // NULL text is NULL
bool return_datum(Call *call, const Datum *datum);

// Whether an argument, as text in any case, is the datum. NULL and '' are the same.
bool arg_matches(Call *call, int index, const Datum *datum, bool *matches);

// ---- How a table shows a stored game as rows, and which move an UPDATE of one of them is.

typedef struct MoveRows {
    const char *schema;
    int columns;
    bool current_only; // otherwise it shows every game, and column 0 is the id
    uint32_t marks;    // the columns, a bit each, that hold marks and may be written

    bool (*count_rows)(Call *call, const Stored *game, int *rows);
    void (*column)(const Stored *game, int row, int column, Datum *datum);

    // Which cell an UPDATE of this row writes, and in which column. The call has the new values.
    bool (*target)(Call *call, const Stored *game, int row, Cell *cell, int *column);
} MoveRows;

extern const sqlite3_module MOVE_TABLE_MODULE;

// ---- What ext/catalog.c registers.

extern const TableFunction LEGAL_MOVES_TABLE, REVIEW_TABLE, BOARD_CELLS_TABLE, AUDIT_TABLE,
    MATCH_TABLE;
extern const ReportTable RATINGS_TABLE, HEAD_TO_HEAD_TABLE, SKILL_TABLE, SCOREBOARD_TABLE,
    MISTAKES_TABLE, EXPLORER_TABLE, POSITIONS_TABLE, PUZZLES_TABLE;
extern const MoveRows CELLS_TABLE, SHEET_TABLE;
SqlFunction sql_accuracy, sql_assert, sql_ratings_svg;

#endif
