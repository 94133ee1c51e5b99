// Turns the bytes of a file into lines of UTF-8.
#include "log/log.h"

void append_utf8(Buffer *out, Char c) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (c == CHAR_INVALID) c = 0xFFFD;
    const int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    uint8_t bytes[4] = {(uint8_t)(leads[more] | c >> 6 * more)};
    for (int i = 1; i <= more; i++) bytes[i] = (uint8_t)(0x80 | (c >> 6 * (more - i) & 0x3F));
    buffer_append(out, span_of_bytes(bytes, (size_t)more + 1));
}

Char join_utf16(Char unit, Char next) {
    if (unit < 0xD800 || unit >= 0xE000) return unit;
    const bool is_pair = unit < 0xDC00 && next >= 0xDC00 && next < 0xE000;
    return is_pair ? 0x10000 + ((unit - 0xD800) << 10) + (next - 0xDC00) : CHAR_INVALID;
}

// `high` is the place of a unit's upper byte. An editor may have added one byte to end the file.
static Char scan_utf16(Span *rest, int high) {
    const uint8_t *at = (const uint8_t *)rest->at;
    if (span_size(*rest) == 1) return char_is_in((Char)*rest->at++, "\r\n\x1A") ? 0 : CHAR_INVALID;
    const Char next = span_size(*rest) >= 4 ? (Char)at[2 + high] << 8 | at[2 + !high] : 0;
    const Char c = join_utf16((Char)at[high] << 8 | at[!high], next);
    rest->at += c > 0xFFFF && c != CHAR_INVALID ? 4 : 2;
    return c;
}

// It differs from the first 256 characters of Unicode only from 0x80 to 0x9F.
static Char scan_windows_1252(Span *rest) {
    static const uint16_t from_0x80[] =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const uint8_t byte = (uint8_t)*rest->at++;
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

// Windows-1252 is hardly ever valid UTF-8 by chance. So text is UTF-8 unless it has more faults
// than characters beyond ASCII, and a character that the end of the file cuts off is no fault.
static Encoding tell_encoding(Span bytes) {
    size_t characters = 0, faults = 0;
    while (bytes.at < bytes.end) {
        while (bytes.at + 1 < bytes.end && (uint8_t)*bytes.at < 0x80) bytes.at++;
        const uint8_t lead = (uint8_t)*bytes.at;
        const bool is_fault = scan_utf8(&bytes) == CHAR_INVALID;
        while (is_fault && bytes.at < bytes.end && ((uint8_t)*bytes.at & 0xC0) == 0x80) bytes.at++;
        characters += lead >= 0xC2 && lead <= 0xF4 && (!is_fault || bytes.at == bytes.end);
        faults += is_fault;
    }
    if (faults == 0) return ENCODING_UNICODE;
    return faults > characters ? ENCODING_WINDOWS_1252 : ENCODING_DAMAGED_UNICODE;
}

// The first line's end stays, so that lines keep their numbers.
static void drop_wrapping(Span *text) {
    while (starts_with_bytes(*text, "\uFEFF")) text->at += strlen("\uFEFF");
    while (text->at < text->end && (text->end[-1] == 0 || text->end[-1] == '\x1A'))
        text->end--; // DOS ends files so
    const bool is_fenced = starts_with_bytes(*text, "```");
    if (is_fenced || starts_with_bytes(*text, "//"))
        text->at = scan_line(&(Span){text->at, text->end}).end;
    while (is_fenced && text->at < text->end && char_is_in((Char)text->end[-1], "`\r\n "))
        text->end--;
}

bool decode_text(Span *text, Arena *arena, Encoding *encoding, Fault *fault) {
    if (starts_with_bytes(*text, "PK\3\4"))
        return FAIL_INPUT(fault, "this is a zip file or a workbook: unpack it, or save it as CSV");
    // UTF-16 shows in its mark, or else in the zero half of its first characters.
    const char *start = span_size(*text) >= 4 ? text->at : "none";
    const bool is_little_endian = starts_with_bytes(*text, "\xFF\xFE") || (!start[1] && !start[3]);
    const bool is_utf16 =
        is_little_endian || starts_with_bytes(*text, "\xFE\xFF") || (!start[0] && !start[2]);
    *encoding = is_utf16 ? ENCODING_UNICODE : tell_encoding(*text);
    Buffer converted = {.arena = arena};
    for (Span rest = *text; rest.at < rest.end && (is_utf16 || *encoding != ENCODING_UNICODE);) {
        const Char c = is_utf16                             ? scan_utf16(&rest, is_little_endian)
                       : *encoding == ENCODING_WINDOWS_1252 ? scan_windows_1252(&rest)
                                                            : scan_utf8(&rest);
        if (c == CHAR_INVALID) *encoding = ENCODING_DAMAGED_UNICODE;
        append_utf8(&converted, c);
    }
    if (converted.size > 0) *text = buffered_text(&converted);
    drop_wrapping(text);
    if (text->at < text->end && memchr(text->at, 0, span_size(*text)))
        return FAIL_INPUT(fault, "the log is not text: it has a zero byte in it");
    return arena_check(arena, fault);
}

Span scan_line(Span *rest) {
    Span line = {rest->at, rest->at};
    while (line.end < rest->end && !is_line_end(*line.end)) line.end++;
    rest->at = line.end;
    if (starts_with_bytes(*rest, "\r\r\n")) rest->at++; // CRLF made twice
    if (starts_with_bytes(*rest, "\r\n")) rest->at++;
    if (rest->at < rest->end) rest->at++;
    return line;
}

int count_line_ends(Span text) {
    int count = 0;
    if (!memchr(text.at, '\n', span_size(text)) && !memchr(text.at, '\r', span_size(text)))
        return 0;
    while (text.at < text.end) count += scan_line(&text).end != text.end;
    return count;
}
