// Writes a game for other programs, in a form that the readers here take back.
#ifndef TTT_LOG_WRITING_H
#define TTT_LOG_WRITING_H

#include "base/printer.h"
#include "game/ending.h"
#include "game/game.h"
#include "text/lexer.h"

typedef struct {
    Game game;
    Span players[2]; // a name that is not known has no text
    Ending ending;
} NamedGame;

// `format` is "sgf", "psq" or a numbering, which has room for the moves alone.
bool write_game(const NamedGame *game, Span format, const Printer *out, Fault *fault);

#endif
