// Games to and from text.
#ifndef TTT_GAME_TEXT_H
#define TTT_GAME_TEXT_H

#include "game/game.h"
#include "game/names.h"
#include "text/numbering.h"

// The rules and a colon, the opener, and each move with a space.
enum { GAME_TEXT_SIZE = sizeof(Name) + sizeof "O:" + MAX_CELLS * sizeof "A1" };

// `numbering` is NULL where cells may only be named.
bool game_read(Span text, const Numbering *numbering, Game *game, Fault *fault);

// Reads a log that has a row per move. Any row may repeat the rules or name its mover, as "O:B2".
bool game_read_rows(const Span *rows, int count, const Numbering *numbering, Game *game,
                    Fault *fault);

// Writes the canonical text.
void game_write(const Game *game, char out[GAME_TEXT_SIZE]);

#endif
