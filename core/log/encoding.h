// A file's bytes as UTF-8.
#ifndef TTT_ENCODING_H
#define TTT_ENCODING_H

#include "base/buffer.h"
#include "base/fault.h"
#include "text/lexer.h"

// What stands for a character that is cut off or damaged.
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

typedef enum { ENCODING_UNICODE, ENCODING_DAMAGED_UNICODE, ENCODING_WINDOWS_1252 } Encoding;

// Reads UTF-8, UTF-16 and otherwise Windows-1252, and drops a byte-order mark, a Markdown fence
// around the text, or a comment line above it. `text` lies in `bytes` if they need no change, and
// in `converted` if they do.
bool decode_text(Span bytes, Buffer *converted, Span *text, Encoding *encoding, Fault *fault);

#endif
