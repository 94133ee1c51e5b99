// Games to and from text.
#ifndef TTT_GAME_TEXT_H
#define TTT_GAME_TEXT_H

#include "game/names.h"
#include "text/transcript.h"

// The rules and a colon, the opener, and each move with a space.
enum { GAME_TEXT_SIZE = sizeof(Name) + sizeof "O:" + MAX_CELLS * sizeof "T20" };

// `numbering` is NULL where cells may only be named.
bool game_read(Span text, const Numbering *numbering, Game *game, Fault *fault);

// Reads the rules, the opener and the moves of a whole game, or of one row of a log, into a game
// that has been started. A fault does not yet name the ply.
bool game_read_part(Transcript *transcript, Span text);

// Reads a log that has a row per move. Any row may repeat the rules or name its mover, as "O:B2".
bool game_read_rows(const Span *rows, int count, const Numbering *numbering, Game *game,
                    Fault *fault);

// The numbers that put a log's rows in order. They count the moves if all are small whole numbers,
// and one is just above the one before it. Others, such as 10, 20, 30 or times, only give an order.
typedef struct {
    bool has_short_step, has_other_number;
} OrderSurvey;

// `previous` is 0 for a game's first row.
void order_survey_add(OrderSurvey *survey, double previous, double order);

static inline bool orders_count_moves(OrderSurvey survey) {
    return survey.has_short_step && !survey.has_other_number;
}

// Fails if a move is missing between two rows.
bool check_no_gap(OrderSurvey survey, double previous, double order, Fault *fault);

// Reads text that is one move, in any way that a game may write it.
bool game_read_cell(Span text, Rules rules, const Numbering *numbering, Cell *cell, Fault *fault);

// Writes the canonical text.
void game_write(const Game *game, char out[GAME_TEXT_SIZE]);

#endif
