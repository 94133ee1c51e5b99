// A complete review as text, for a store to keep. There is a word for each position: its value and
// then its findings, as numbers with commas between them. Stores hold such text, so its meaning can
// never change.
#ifndef TTT_ENGINE_REVIEW_TEXT_H
#define TTT_ENGINE_REVIEW_TEXT_H

#include "base/printer.h"
#include "engine/review.h"

void review_write(const Review *review, const Printer *out);

// Into a review that has been started. False, with the review as if just started, if the text is
// not for a game of that length and size.
bool review_read(Review *review, const char *text);

// Both are for a review that is complete, or has been read.
int review_count_unproved(const Review *review); // moves
bool review_has_gaps(const Review *review);      // that more effort might fill

#endif
