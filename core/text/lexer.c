// Scans text by characters and tokens. Case, full-width forms, curly quotes and escapes make no
// difference.
#include "text/text.h"

static inline bool char_is_space(Char c) { return c == ' ' || c == '\t' || c == '\n'; }

enum { INVISIBLE = CHAR_INVALID + 1, ASCII_END = 0x80, EXCERPT_BYTES = 40 };

// Spaces, what is invisible, dashes, quotes, line ends, the lines of boxes, and Cyrillic O and Kha.
static const struct {
    Char first, last, folded;
} FOLDS[] = {{0x00A0, 0x00A0, ' '},       {0x2000, 0x200A, ' '},       {0x202F, 0x202F, ' '},
             {0x3000, 0x3000, ' '},       {0x200B, 0x200F, INVISIBLE}, {0x2060, 0x2060, INVISIBLE},
             {0x20E3, 0x20E3, INVISIBLE}, {0xFE00, 0xFE0F, INVISIBLE}, {0xFEFF, 0xFEFF, INVISIBLE},
             {0x2010, 0x2015, '-'},       {0x2212, 0x2212, '-'},       {0x2018, 0x2019, '\''},
             {0x201C, 0x201D, '"'},       {0x2028, 0x2029, '\n'},      {0x2500, 0x2501, '-'},
             {0x2502, 0x2503, '|'},       {0x2550, 0x2550, '-'},       {0x2551, 0x2551, '|'},
             {0x250C, 0x2570, '+'},       {0x041E, 0x041E, 0x043E},    {0x0425, 0x0425, 0x0445}};

static Char fold_ascii(Char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

// After a backslash: the character that n, r, t, / or uXXXX stands for, or else the backslash
// itself.
static Char decode_escape(Span *rest) {
    static const char hex[] = "0123456789abcdef";
    static const char letters[] = "nrt/", meanings[] = "\n\r\t/";
    const char *letter = span_size(*rest) ? memchr(letters, *rest->at, sizeof letters - 1) : NULL;
    if (letter) {
        rest->at++;
        return (Char)meanings[letter - letters];
    }
    if (span_size(*rest) < 5 || *rest->at != 'u') return '\\';
    Char c = 0;
    for (int i = 1; i <= 4; i++) {
        const char *digit = memchr(hex, (int)fold_ascii((uint8_t)rest->at[i]), sizeof hex - 1);
        if (!digit) return '\\';
        c = c << 4 | (Char)(digit - hex);
    }
    rest->at += 5;
    return c;
}

static Char fold(Char c) {
    if (c >= 0xFF01 && c <= 0xFF5E) c -= 0xFF01 - '!';
    if (c < ASCII_END) return c == '\r' ? '\n' : fold_ascii(c);
    for (int i = 0; i < COUNT(FOLDS); i++)
        if (c >= FOLDS[i].first && c <= FOLDS[i].last) return FOLDS[i].folded;
    return c;
}

OUT_OF_LINE static Char scan_any_char(Span *rest) {
    while (rest->at < rest->end) {
        Char c = scan_utf8(rest);
        if (c == '\r' && rest->at < rest->end && *rest->at == '\n') rest->at++;
        c = fold(c == '\\' ? decode_escape(rest) : c);
        if (c != INVISIBLE) return c;
    }
    return CHAR_END;
}

Char scan_char(Span *rest) {
    const bool is_plain =
        rest->at < rest->end && *rest->at >= ' ' && *rest->at <= '~' && *rest->at != '\\';
    return is_plain ? fold_ascii((Char)*rest->at++) : scan_any_char(rest);
}

bool char_is_in(Char c, const char *set) {
    for (; *set; set++)
        if (c == (Char)*set) return true;
    return false;
}

Char span_peek(Span span) { return scan_char(&span); }
bool span_is_empty(Span span) { return span_peek(span) == CHAR_END; }

bool span_has_only(Span span, const char *set) {
    scan_any_of(&span, set);
    return span_is_empty(span);
}

int span_length(Span span) {
    int length = 0;
    while (scan_char(&span) != CHAR_END) length++;
    return length;
}

int span_count(Span span, const char *set) {
    int count = 0;
    for (Char c; (c = scan_char(&span)) != CHAR_END;) count += char_is_in(c, set);
    return count;
}

Span span_trim(Span span) {
    scan_spaces(&span);
    Span trimmed = {span.at, span.at};
    for (Char c; (c = scan_char(&span)) != CHAR_END;)
        if (!char_is_space(c)) trimmed.end = span.at;
    return trimmed;
}

// What lies between the quotes, if the span is one quoted string. Otherwise the span.
Span span_unquote(Span span) {
    Span rest = span;
    const Token token = scan_token(&rest);
    return token.kind == TOKEN_QUOTE && span_is_blank(rest) ? token.text : span;
}

bool span_equals(Span a, Span b) {
    for (;;) {
        const Char c = scan_char(&a);
        if (c != scan_char(&b) || c == CHAR_INVALID) return false;
        if (c == CHAR_END) return true;
    }
}

bool span_is_one_of(Span span, const char *words) {
    while (*words) {
        const size_t size = strcspn(words, " ");
        if (span_equals(span, (Span){words, words + size})) return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

bool span_integer(Span span, int32_t *value) {
    if (span_size(span) == 1 && char_is_digit((Char)*span.at)) { // the commonest case in a log
        *value = *span.at - '0';
        return true;
    }
    const bool negative = scan_skip(&span, '-');
    if (!negative) scan_skip(&span, '+');
    if (!scan_digits(&span, value)) return false;
    if (scan_skip(&span, '.')) scan_any_of(&span, "0");
    if (negative) *value = -*value;
    return span_is_empty(span);
}

bool same_spelling(Span a, Span b) {
    int32_t first, second;
    const bool are_numbers =
        span_integer(a, &first) && span_integer(b, &second) && first < INT32_MAX;
    return are_numbers ? first == second : span_equals(a, b);
}

Excerpt span_excerpt(Span span) {
    Excerpt excerpt = {"'"};
    char *out = excerpt.text + 1;
    while (span.at < span.end && out <= excerpt.text + EXCERPT_BYTES) {
        const char *start = span.at;
        const Char c = scan_utf8(&span);
        const bool printable = c >= ' ' && (c < 0x7F || c > 0x9F) && c != CHAR_INVALID;
        const char *stand_in = c == '\n' ? "\\n" : c == '\r' ? "\\r" : c == '\t' ? "\\t" : "\uFFFD";
        const Span shown = printable ? (Span){start, span.at} : span_of(stand_in);
        memcpy(out, shown.at, span_size(shown));
        out += span_size(shown);
    }
    const Span close = span_of(span.at < span.end ? "...'" : "'");
    memcpy(out, close.at, span_size(close));
    return excerpt;
}

bool scan_skip(Span *rest, Char expected) {
    Span after = *rest;
    if (scan_char(&after) != expected) return false;
    *rest = after;
    return true;
}

void scan_any_of(Span *rest, const char *set) {
    for (Span after = *rest; char_is_in(scan_char(&after), set);) *rest = after;
}

// A number too large for any board stays large instead of wrapping round.
bool scan_digits(Span *rest, int32_t *value) {
    const char *start = rest->at;
    *value = 0;
    while (char_is_digit(span_peek(*rest))) {
        const int32_t digit = (int32_t)(scan_char(rest) - '0');
        *value = *value < INT32_MAX / 10 ? *value * 10 + digit : INT32_MAX;
    }
    return rest->at != start;
}

Span scan_field(Span *rest, Char separator) {
    Span field = {rest->at, rest->at};
    for (Char c; (c = scan_char(rest)) != CHAR_END && c != separator;) field.end = rest->at;
    return field;
}

static TokenKind token_kind(Char c) {
    if (c == CHAR_END) return TOKEN_END;
    if (char_is_in(c, "\"'")) return TOKEN_QUOTE;
    if (char_is_in(c, ",;")) return TOKEN_COMMA;
    if (char_is_in(c, "[({")) return TOKEN_OPEN;
    return char_is_in(c, "])}") ? TOKEN_CLOSE : TOKEN_WORD;
}

Token scan_token(Span *rest) {
    scan_spaces(rest);
    const char *start = rest->at;
    const Char first = scan_char(rest);
    const TokenKind kind = token_kind(first);
    if (kind == TOKEN_QUOTE) {
        const Span inside = scan_field(rest, first);
        if (span_peek((Span){inside.end, rest->at}) == first) return (Token){kind, inside};
        return (Token){TOKEN_WORD, {start, rest->at}}; // never closed, so no reader will know it
    }
    if (kind == TOKEN_WORD)
        for (Char c; !char_is_space(c = span_peek(*rest)) && token_kind(c) == TOKEN_WORD;)
            scan_char(rest);
    return (Token){kind, {start, rest->at}};
}

Span scan_item(Span *rest) {
    Span item = {rest->at, rest->at};
    char quote = 0;
    for (int depth = 0; item.end < rest->end; item.end++) {
        const char byte = *item.end;
        if (quote) {
            if (byte == quote) quote = 0;
            if (byte == '\\' && item.end + 1 < rest->end) item.end++;
        } else if (byte == '"' || byte == '\'') {
            quote = byte;
        } else if (byte == '[' || byte == '{' || byte == '(') {
            depth++;
        } else if (byte == ']' || byte == '}' || byte == ')' || (byte == ',' && depth == 0)) {
            if (depth-- == 0) break;
        }
    }
    rest->at = item.end;
    return item;
}
