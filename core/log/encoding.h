// A file's bytes as UTF-8.
#ifndef TTT_ENCODING_H
#define TTT_ENCODING_H

#include "base/buffer.h"
#include "base/fault.h"
#include "text/lexer.h"

// Reads UTF-8, UTF-16 and otherwise Windows-1252, and drops a byte-order mark, a Markdown
// fence around the text, or a comment line above it. `text` lies in
// `bytes` if they need no change, and in `converted` if they do.
bool decode_text(Span bytes, Buffer *converted, Span *text, bool *is_windows_1252, Fault *fault);

#endif
