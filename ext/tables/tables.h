// ext/tables has the virtual tables. Each states its columns and how to fill them, and leaves
// SQLite's callbacks to one of three modules:
//
//     glue/table_function.h    functions that give rows, such as ttt_review
//     glue/query_table.h       reports, whose rows come from a query
//     tables/move_table.h      ttt_cells and ttt_sheet, where an UPDATE is a move
//
// Each list below ends with an entry that has no name.
#ifndef TTT_TABLES_H
#define TTT_TABLES_H

#include "glue/entry.h"

const Entry *position_tables(void);
const Entry *grading_entries(void);
const Entry *audit_entries(void);
const Entry *match_tables(void);
const Entry *cells_tables(void);
const Entry *sheet_tables(void);
const Entry *report_tables(void);
const Entry *rating_tables(void);
const Entry *skill_tables(void);

#endif
