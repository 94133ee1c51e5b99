// The module behind the reports: a read-only table whose rows come from an embedded query. A view
// would have to be written into the user's file, or into TEMP, where a ROLLBACK removes it.
#ifndef TTT_QUERY_TABLE_H
#define TTT_QUERY_TABLE_H

#include "glue/entry.h"

enum { MAX_FILTERS = 2 };

// A text column whose `= value` is passed down, so that the query can pass over games. For the
// column `player` the query gets the value as :player, and a :by_player that is not NULL.
typedef struct {
    const char *name;
    int column;
} Filter;

typedef struct {
    const char *schema, *query;
    Filter filters[MAX_FILTERS];
    int key_columns; // this many leading columns tell the rows apart

    // The hidden column of the argument that chooses the games, or 0. The query reads them from
    // chosen_games.
    int ids_column;

    // Says whether the tables that the query reads exist. NULL if it reads none.
    bool (*find_tables)(Call *call);

    // Gives more of the WITH clause that defines chosen_games, if it is set.
    const char *(*more_tables)(Call *call);

    // It has rows for each game, and its first column is called `game`. Otherwise it is a summary:
    // it has few rows, any one of them may take every game, and its first filter is on column 0.
    bool is_by_game;

    // If it is set, this gives the columns after the key, from the query's one further column. So
    // no filter or join pays for the rows that it drops. A row's `figures` start as zeros.
    bool (*figure)(Call *call, sqlite3_value *source, void *figures, int column);
    size_t figures_size;
} QueryTable;

const sqlite3_module *query_table_module(void);

#endif
