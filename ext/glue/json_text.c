#include "glue/json_text.h"

void print_json_string(const Printer *out, Span text) {
    print_span(out, span_of("\""));
    while (text.at < text.end) {
        const char *plain = text.at;
        while (text.at < text.end && (uint8_t)*text.at >= ' ' && *text.at != '"' &&
               *text.at != '\\')
            text.at++;
        print_span(out, (Span){plain, text.at});
        if (text.at == text.end) break;
        const char special = *text.at++;
        print_to(out, special < ' ' ? "\\u%04x" : "\\%c", special);
    }
    print_span(out, span_of("\""));
}
