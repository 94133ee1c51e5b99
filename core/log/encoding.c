// Turns the bytes of a file into UTF-8.
#include "log/log.h"

static bool starts_with_bytes(Span text, const char *bytes) {
    return span_size(text) >= strlen(bytes) && memcmp(text.at, bytes, strlen(bytes)) == 0;
}

static void append_utf8(Buffer *buffer, Char c) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    uint8_t bytes[4] = {(uint8_t)(leads[more] | c >> 6 * more)};
    for (int i = 1; i <= more; i++) bytes[i] = (uint8_t)(0x80 | (c >> 6 * (more - i) & 0x3F));
    buffer_append(buffer, bytes, (size_t)more + 1);
}

static Char utf16_unit(const char *at, bool big_endian) {
    return (Char)(uint8_t)at[!big_endian] << 8 | (uint8_t)at[big_endian];
}

static bool is_surrogate(Char unit) { return unit >= 0xD800 && unit < 0xE000; }

int append_utf16(Buffer *out, Char unit, Char next) {
    const bool is_pair =
        is_surrogate(unit) && unit < 0xDC00 && is_surrogate(next) && next >= 0xDC00;
    if (is_pair) unit = 0x10000 + ((unit - 0xD800) << 10) + (next - 0xDC00);
    append_utf8(out, is_surrogate(unit) ? 0xFFFD : unit);
    return is_pair ? 2 : 1;
}

static Encoding convert_utf16(Span bytes, bool big_endian, Buffer *out) {
    Encoding encoding = ENCODING_UNICODE;
    while (span_size(bytes) >= 2) {
        const Char unit = utf16_unit(bytes.at, big_endian);
        const Char next = span_size(bytes) >= 4 ? utf16_unit(bytes.at + 2, big_endian) : 0;
        const int units = append_utf16(out, unit, next);
        if (units == 1 && is_surrogate(unit)) encoding = ENCODING_DAMAGED_UNICODE;
        bytes.at += 2 * units;
    }
    if (span_size(bytes) == 0 || char_is_in((uint8_t)*bytes.at, "\r\n\x1A")) return encoding;
    append_utf8(out, 0xFFFD);
    return ENCODING_DAMAGED_UNICODE;
}

// It differs from the first 256 characters of Unicode only from 0x80 to 0x9F.
static void convert_windows_1252(Span bytes, Buffer *out) {
    static const uint16_t from_0x80[] =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    for (; bytes.at < bytes.end; bytes.at++) {
        const uint8_t byte = (uint8_t)*bytes.at;
        append_utf8(out, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
}

// Windows-1252 is hardly ever valid UTF-8 by chance. So text is UTF-8 unless it has more faults
// than characters beyond ASCII, and a character that the end of the file cuts off is no fault.
static Encoding tell_encoding(Span bytes) {
    size_t characters = 0, faults = 0;
    while (bytes.at < bytes.end) {
        const uint8_t lead = (uint8_t)*bytes.at;
        if (lead < 0x80) {
            bytes.at++;
        } else if (scan_utf8(&bytes) != CHAR_INVALID) {
            characters++;
        } else {
            while (bytes.at < bytes.end && ((uint8_t)*bytes.at & 0xC0) == 0x80) bytes.at++;
            characters += bytes.at == bytes.end && lead >= 0xC2 && lead <= 0xF4;
            faults++;
        }
    }
    if (faults == 0) return ENCODING_UNICODE;
    return faults > characters ? ENCODING_WINDOWS_1252 : ENCODING_DAMAGED_UNICODE;
}

static void mend_utf8(Span bytes, Buffer *out) {
    while (bytes.at < bytes.end) {
        const Char c = scan_utf8(&bytes);
        append_utf8(out, c == CHAR_INVALID ? 0xFFFD : c);
    }
}

// The first line's end stays, so that lines keep their numbers.
static void drop_wrapping(Span *text) {
    const bool is_fenced = starts_with_bytes(*text, "```");
    if (is_fenced || starts_with_bytes(*text, "//"))
        while (text->at < text->end && !is_line_end(*text->at)) text->at++;
    while (is_fenced && text->at < text->end && char_is_in((Char)text->end[-1], "`\r\n "))
        text->end--;
}

bool decode_text(Span bytes, Buffer *converted, Span *text, Encoding *encoding, Fault *fault) {
    if (starts_with_bytes(bytes, "PK\3\4"))
        return FAIL(fault, FAULT_INPUT,
                    "this is a zip file or a workbook: unpack it, or save it as CSV");
    // Without a mark, UTF-16 shows in the zero half of its first characters.
    const bool has_two_units = span_size(bytes) >= 4;
    const bool is_big =
        starts_with_bytes(bytes, "\xFE\xFF") || (has_two_units && !bytes.at[0] && !bytes.at[2]);
    const bool is_little =
        starts_with_bytes(bytes, "\xFF\xFE") || (has_two_units && !bytes.at[1] && !bytes.at[3]);
    if (is_big || is_little) {
        *encoding = convert_utf16(bytes, is_big, converted);
    } else {
        *encoding = tell_encoding(bytes);
        if (*encoding == ENCODING_WINDOWS_1252) convert_windows_1252(bytes, converted);
        if (*encoding == ENCODING_DAMAGED_UNICODE) mend_utf8(bytes, converted);
    }
    if (converted->failed) return FAIL_MEMORY(fault);
    *text = converted->size ? (Span){converted->bytes, converted->bytes + converted->size} : bytes;

    while (starts_with_bytes(*text, "\xEF\xBB\xBF")) text->at += 3;
    while (text->at < text->end && (text->end[-1] == 0 || text->end[-1] == '\x1A'))
        text->end--; // DOS ends files so
    drop_wrapping(text);
    if (text->at < text->end && memchr(text->at, 0, span_size(*text)))
        return FAIL(fault, FAULT_INPUT, "the log is not text: it has a zero byte in it");
    return true;
}
