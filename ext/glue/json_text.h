// Writing JSON.
#ifndef TTT_JSON_TEXT_H
#define TTT_JSON_TEXT_H

#include "glue/call.h"

// Prints UTF-8 text as a JSON string, with its quotes.
void print_json_string(const Printer *out, Span text);

#endif
