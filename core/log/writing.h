// Writes a game for other programs, in a form that the readers here take back.
#ifndef TTT_LOG_WRITING_H
#define TTT_LOG_WRITING_H

#include "base/printer.h"
#include "log/log.h"

// `format` is "sgf", "psq" or a numbering, which has room for the moves alone.
bool write_game(const NamedGame *game, Span format, const Printer *out, Fault *fault);

#endif
