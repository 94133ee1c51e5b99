// A match as a row of ttt_games. The triggers, ttt_cells and the prompt all read a row and derive
// its columns here, so they cannot disagree.
#ifndef TTT_GAME_ROW_H
#define TTT_GAME_ROW_H

#include "glue/call.h"
#include "play/match.h"
#include "text/game_text.h"

// The order in which the triggers and the store's queries pass the columns.
typedef enum {
    // These say what the game is.
    ROW_MOVES,
    ROW_RESIGNED,
    ROW_X_STRATEGY,
    ROW_O_STRATEGY,
    ROW_SEED,
    // These follow from them.
    ROW_BOARD,
    ROW_TURN,
    ROW_WINNER,
    // ttt only fills these in.
    ROW_STARTED_AT,
    ROW_UPDATED_AT,
    ROW_COLUMNS,
} RowColumn;

typedef struct {
    char text[GAME_TEXT_SIZE];
} RowBuffer;

const char *row_column_name(RowColumn column);

// NULL and '' both mean that a column is not given.
bool row_has(const Call *row, RowColumn column);

// Reads the match from the call's arguments, which are the first columns of a row.
bool row_read_match(Call *row, Match *match);

// The canonical text of a column up to ROW_WINNER, the seed apart. It may be NULL.
const char *row_text(const Match *match, RowColumn column, RowBuffer *buffer);

#endif
