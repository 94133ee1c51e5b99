// A column's value before SQLite has it, so that it can be returned or compared with an UPDATE's.
#ifndef TTT_DATUM_H
#define TTT_DATUM_H

#include "glue/call.h"
#include "text/game_text.h"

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

// The columns that ttt_board_cells and ttt_cells share.
typedef enum {
    FACT_CELL,
    FACT_NAME,
    FACT_ROW,
    FACT_COL,
    FACT_MARK,
    FACT_WINNING,
    CELL_FACTS
} CellFact;

void datum_of_cell(Datum *datum, const Board *board, Cell cell, CellFact fact);

#endif
