#include "glue/datum.h"

#include "game/names.h"
#include "glue/args.h"

void datum_integer(Datum *datum, sqlite3_int64 number) {
    datum->type = SQLITE_INTEGER;
    datum->number = number;
}

void datum_text(Datum *datum, const char *text) {
    datum->type = text ? SQLITE_TEXT : SQLITE_NULL;
    sqlite3_snprintf(sizeof datum->text, datum->text, "%s", text ? text : "");
}

bool return_datum(Call *call, const Datum *datum) {
    if (datum->type == SQLITE_INTEGER) return return_integer(call, datum->number);
    if (datum->type == SQLITE_TEXT) return return_text(call, datum->text);
    return true;
}

bool arg_matches(Call *call, int index, const Datum *datum, bool *matches) {
    Span text;
    if (!arg_text_or_empty(call, index, &text)) return false;
    char digits[sizeof "-9223372036854775808"];
    const char *expected = datum->type == SQLITE_INTEGER
                               ? sqlite3_snprintf(sizeof digits, digits, "%lld", datum->number)
                               : datum->text;
    *matches = span_equals(text, span_of(expected));
    return true;
}

void datum_of_cell(Datum *datum, const Board *board, Cell cell, CellFact fact) {
    switch (fact) {
    case FACT_CELL: datum_integer(datum, rules_number(board->rules, cell)); break;
    case FACT_NAME: datum_text(datum, cell_name(cell).text); break;
    case FACT_ROW: datum_integer(datum, cell_row(cell) + 1); break;
    case FACT_COL: datum_integer(datum, cell_column(cell) + 1); break;
    case FACT_MARK: datum_text(datum, mark_name(board, cell)); break;
    default: datum_integer(datum, board_is_on_line(board, cell)); break;
    }
}
