// What can be learnt from a game that the proofs do not explain. Each sentence says whether it
// rests on an estimate.
#ifndef TTT_RENDER_LESSON_H
#define TTT_RENDER_LESSON_H

#include "base/printer.h"
#include "engine/review.h"

bool print_lesson(Review *review, Engine *engine, const Printer *out, Fault *fault);

#endif
