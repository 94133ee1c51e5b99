#include "glue/json_text.h"

void print_json_string(const Printer *out, Span text) {
    print_to(out, "\"");
    while (text.at < text.end) {
        const char *plain = text.at;
        while (text.at < text.end && (uint8_t)*text.at >= ' ' && *text.at != '"' &&
               *text.at != '\\')
            text.at++;
        print_to(out, "%.*s", (int)(text.at - plain), plain);
        if (text.at == text.end) break;
        const char special = *text.at++;
        print_to(out, special < ' ' ? "\\u%04x" : "\\%c", special);
    }
    print_to(out, "\"");
}
