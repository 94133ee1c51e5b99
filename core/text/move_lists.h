// The punctuation around moves: commas, quotes, brackets, tuples with a mover, and objects.
#ifndef TTT_MOVE_LISTS_H
#define TTT_MOVE_LISTS_H

#include "text/transcript.h"

bool read_move_list(Transcript *transcript, Span text);

#endif
