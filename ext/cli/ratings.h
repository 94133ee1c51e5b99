// The league table.
#ifndef TTT_CLI_RATINGS_H
#define TTT_CLI_RATINGS_H

#include "cli/command.h"

#include <sqlite3.h>

// `ids` is a JSON array of games, or NULL for all. Unless the options skip that, it grades the
// store first and shows the accuracies too.
void print_ratings(sqlite3 *db, const char *ids, const Options *options);

#endif
