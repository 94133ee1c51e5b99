// Everything that ttt adds to SQL. One list feeds registration, ttt_help and the check on the docs.
#ifndef TTT_CATALOG_H
#define TTT_CATALOG_H

#include "glue/glue.h"

// It ends with an entry that has no name.
const Entry *catalog_entries(void);

#endif
