// Takes JSON apart, once SQLite has found it valid. json_each would do, but it rounds a long
// number, and each version of SQLite in its own way. Here a number keeps its text.
#include "log/log.h"

#include <stdlib.h>

void skip_json_spaces(Span *rest) {
    while (rest->at < rest->end && (uint8_t)*rest->at <= ' ') rest->at++;
}

bool scan_json_item(Span *rest, Span *item) {
    if (span_size(*rest) == 0 || *rest->at == ']' || *rest->at == '}') return false;
    rest->at++;
    *item = trim_field(scan_item(rest));
    return span_size(*item) > 0;
}

// `at` is an opening quote. Returns the place after the closing one.
static const char *skip_json_string(const char *at, const char *end) {
    for (at++; at < end && *at != '"'; at++) at += *at == '\\' && at + 1 < end;
    return at < end ? at + 1 : end;
}

bool scan_json_member(Span *rest, Span *key, Span *value) {
    if (!scan_json_item(rest, value)) return false;
    *key = (Span){value->at, skip_json_string(value->at, value->end)};
    value->at = key->end;
    scan_field(value, ':');
    skip_json_spaces(value);
    return span_size(*value) > 0;
}

// A run of \u escapes is UTF-16.
static void unescape_json(Span text, Buffer *out) {
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    enum { ESCAPE_SIZE = sizeof "\\u0000" - 1 };
    while (text.at < text.end) {
        Char units[2] = {0};
        for (size_t i = 0; i < 2 && span_size(text) >= (i + 1) * ESCAPE_SIZE; i++) {
            const char *at = text.at + i * ESCAPE_SIZE;
            if (at[0] != '\\' || at[1] != 'u') break;
            units[i] = (Char)strtoul((char[]){at[2], at[3], at[4], at[5], 0}, NULL, 16);
        }
        if (units[0]) {
            text.at += ESCAPE_SIZE * append_utf16(out, units[0], units[1]);
            continue;
        }
        const bool is_escape = *text.at == '\\' && span_size(text) > 1;
        text.at += is_escape;
        if (is_escape && *text.at == 'u') return; // a text ends at \u0000
        const char *letter = is_escape ? strchr(letters, *text.at) : NULL;
        buffer_append(out, letter ? &controls[letter - letters] : text.at, 1);
        text.at++;
    }
}

static void minify_json(Span json, Buffer *out) {
    for (const char *end; json.at < json.end; json.at = end) {
        end = *json.at == '"' ? skip_json_string(json.at, json.end) : json.at + 1;
        if ((uint8_t)*json.at > ' ') buffer_append(out, json.at, (size_t)(end - json.at));
    }
}

Span json_text(Span value, Buffer *scratch) {
    const char first = *value.at;
    const Span inside = {value.at + 1, value.end - (span_size(value) > 1)};
    if (first == 'n' || first == 't' || first == 'f')
        return span_of(first == 'n' ? "" : first == 't' ? "1" : "0");
    if (first == '"' && !memchr(inside.at, '\\', span_size(inside))) return inside;
    if (first != '"' && first != '[' && first != '{') return value;
    scratch->size = 0;
    if (first == '"')
        unescape_json(inside, scratch);
    else
        minify_json(value, scratch);
    return buffered_text(scratch);
}
