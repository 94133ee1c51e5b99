#include "log/lines.h"

#include "base/compiler.h"

#include <string.h>

void skip_line_end(Span *rest) {
    while (span_size(*rest) > 2 && memcmp(rest->at, "\r\r\n", 3) == 0)
        rest->at++; // CRLF made twice
    if (span_size(*rest) > 1 && rest->at[0] == '\r' && rest->at[1] == '\n') rest->at++;
    if (rest->at < rest->end) rest->at++;
}

Span scan_line(Span *rest) {
    Span line = {rest->at, rest->at};
    while (line.end < rest->end && !is_line_end(*line.end)) line.end++;
    rest->at = line.end;
    skip_line_end(rest);
    return line;
}

int count_line_ends(Span text) {
    if (!memchr(text.at, '\n', span_size(text)) && !memchr(text.at, '\r', span_size(text)))
        return 0;
    int count = 0;
    while (text.at < text.end) count += scan_line(&text).end != text.end;
    return count;
}

int line_counter_advance(LineCounter *counter, const char *at) {
    assert(at >= counter->counted);
    counter->line += count_line_ends((Span){counter->counted, at});
    counter->counted = at;
    return counter->line;
}
