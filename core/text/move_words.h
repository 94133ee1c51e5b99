// The words that moves are written in. Each is the first of these that fits: padding, a move
// number, a mover, names, numbers. docs/input.md gives the same order to users.
#ifndef TTT_MOVE_WORDS_H
#define TTT_MOVE_WORDS_H

#include "text/transcript.h"

bool read_move_word(Transcript *transcript, Span word);

// Takes a game's last word as its score, if it is one such as 1-0.
bool read_score(Transcript *transcript, Span word);

// A move whose row and column stand in fields of their own.
bool read_row_and_column(Transcript *transcript, Span row, Span column);

// Whether a word is a mark or a name, and so no move.
bool word_is_mover(Span word);

// Plays an empty field.
bool read_empty_field(Transcript *transcript);

// Fail if a row still waits for its column, and if a move number still waits for its move.
bool check_pair_closed(const Transcript *transcript);
bool check_announced_move(const Transcript *transcript);

// A short cut for plain numbers between commas and spaces, such as "5 1 9" or "2, 3". `*played`
// says whether the text was of that kind.
bool read_plain_numbers(Transcript *transcript, Span text, bool *played);

#endif
