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

// Reads text that is one move, in any way that a game may write it.
bool game_read_cell(Span text, Rules rules, const Numbering *numbering, Cell *cell, Fault *fault);

// Writes the canonical text.
void game_write(const Game *game, char out[GAME_TEXT_SIZE]);

#endif
