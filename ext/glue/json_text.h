// Writing JSON.
#ifndef TTT_JSON_TEXT_H
#define TTT_JSON_TEXT_H

#include "base/printer.h"
#include "text/lexer.h"

// Prints UTF-8 text as a JSON string, with its quotes.
void print_json_string(const Printer *out, Span text);

#endif
