// Calls ttt_grade for each game that needs it, on several connections at once.
#ifndef TTT_CLI_GRADING_H
#define TTT_CLI_GRADING_H

#include <sqlite3.h>

// `jobs` is 0 for one on each core. It shows its progress on a terminal.
void grade_store(sqlite3 *db, int jobs);

#endif
