// Everything that ttt adds to SQL. One list feeds registration, ttt_help and the check on the docs.
#ifndef TTT_CATALOG_H
#define TTT_CATALOG_H

#include "glue/glue.h"

// A file's list of entries, under its topic in ttt_help.
typedef struct {
    const char *topic;
    const Entry *(*entries)(void);
} Section;

// They end with one that has no topic.
const Section *catalog_sections(void);

int catalog_register(sqlite3 *db);

const Entry *help_entries(void);

#endif
