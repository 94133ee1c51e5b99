// The module behind ttt_cells and ttt_sheet: rows that show stored games, where an UPDATE moves.
// An entry's details are its MoveRows.
#ifndef TTT_MOVE_TABLE_H
#define TTT_MOVE_TABLE_H

#include "glue/entry.h"
#include "tables/move_rows.h"

const sqlite3_module *move_table_module(void);

#endif
