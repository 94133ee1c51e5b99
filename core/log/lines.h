// The lines of a log. One may end in LF, CRLF or CR, and every kind of file numbers them alike.
#ifndef TTT_LINES_H
#define TTT_LINES_H

#include "text/lexer.h"

static inline bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

// `rest` starts with a line's end, or is empty.
void skip_line_end(Span *rest);

// Takes a line and its end.
Span scan_line(Span *rest);

int count_line_ends(Span text);

// Gives the lines of places that come one after another. Start it at the text's first byte.
typedef struct {
    const char *counted; // up to here
    int line;
} LineCounter;

// `at` is not inside a line's end.
int line_counter_advance(LineCounter *counter, const char *at);

#endif
