// Takes JSON apart, once SQLite has found it valid. json_each would do, but it rounds a long
// number, and each version of SQLite in its own way. Here a number keeps its text.
#include "log/log.h"

#include <stdlib.h>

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
    *value = trim_field(*value);
    return span_size(*value) > 0;
}

// The unit of UTF-16 that an escape such as \u00e9 at this offset stands for, or 0.
static Char escaped_unit(Span text, size_t offset) {
    if (span_size(text) < offset + strlen("\\u0000") || memcmp(text.at + offset, "\\u", 2) != 0)
        return 0;
    const char *hex = text.at + offset + 2;
    return (Char)strtoul((char[]){hex[0], hex[1], hex[2], hex[3], 0}, NULL, 16);
}

static void unescape_json(Span text, Buffer *out) {
    static const char letters[] = "bfnrt", controls[] = "\b\f\n\r\t";
    const size_t unit_size = strlen("\\u0000");
    while (text.at < text.end) {
        const bool is_escape = *text.at == '\\' && span_size(text) > 1;
        if (is_escape && text.at[1] == 'u') {
            const Char c = join_utf16(escaped_unit(text, 0), escaped_unit(text, unit_size));
            if (c == 0) return; // a text ends at \u0000
            append_utf8(out, c);
            text.at += c > 0xFFFF && c != CHAR_INVALID ? 2 * unit_size : unit_size;
        } else {
            const char *letter = is_escape ? strchr(letters, *++text.at) : NULL;
            buffer_append(out, span_of_bytes(letter ? &controls[letter - letters] : text.at, 1));
            text.at++;
        }
    }
}

static void minify_json(Span json, Buffer *out) {
    for (const char *end; json.at < json.end; json.at = end) {
        end = *json.at == '"' ? skip_json_string(json.at, json.end) : json.at + 1;
        if ((uint8_t)*json.at > ' ') buffer_append(out, (Span){json.at, end});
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
    if (first == '"') unescape_json(inside, scratch);
    if (first != '"') minify_json(value, scratch);
    return buffered_text(scratch);
}
