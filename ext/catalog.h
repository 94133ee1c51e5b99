// Everything that ttt adds to SQL. One list feeds registration, ttt_help and the check on the docs.
#ifndef TTT_CATALOG_H
#define TTT_CATALOG_H

#include "glue/entry.h"

// The entries, counted from 0. NULL past the last.
const Entry *catalog_entry(int index);
int catalog_size(void);

int catalog_register(sqlite3 *db);

const Entry *help_entries(void);

#endif
