// Sorts the records of a log with a row per move into games.
#ifndef TTT_GROUPING_H
#define TTT_GROUPING_H

#include "log/log.h"

#include <float.h>

// For an order that is no number. It sorts first.
#define NO_ORDER (-DBL_MAX)

typedef struct {
    double order; // the record's number if the log has no order, or NO_ORDER
    int32_t game, record;
} Attempt;

// Fills in the log's attempts, starts and game_count. Games keep the order of their first records.
bool group_attempts(Log *log, Fault *fault);

const Attempt *attempts_of_game(const Log *log, int game, int *count);

#endif
