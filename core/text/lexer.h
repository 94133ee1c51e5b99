// The lexer under both readers. It works on spans of the caller's text and allocates nothing.
//
// Characters are seen folded: lower case, full-width and typographic forms as their ASCII twins,
// JSON's escapes decoded, any line end as '\n', and invisible characters not at all.
#ifndef TTT_LEXER_H
#define TTT_LEXER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *at, *end;
} Span;

typedef uint32_t Char;
enum { CHAR_END = 0x110000, CHAR_INVALID };

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_QUOTED,
    TOKEN_COMMA,
    TOKEN_OPEN,
    TOKEN_CLOSE
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text; // without its quotes
} Token;

// A piece of input fit for a message: in quotes, cut short, on one line, valid UTF-8.
typedef struct {
    char text[56];
} Excerpt;

static inline size_t span_size(Span span) { return (size_t)(span.end - span.at); }
static inline bool char_is_digit(Char c) { return c >= '0' && c <= '9'; }
static inline bool char_is_letter(Char c) { return c >= 'a' && c <= 'z'; }
static inline bool char_is_space(Char c) { return c == ' ' || c == '\t' || c == '\n'; }
bool char_is_in(Char c, const char *set);

Span span_of(const char *text);
Char span_peek(Span span);
int span_length(Span span);
int span_count(Span span, const char *set);
bool span_is_empty(Span span);
bool span_is_blank(Span span);
Span span_trim(Span span);
Span span_unquote(Span span);
bool span_equals(Span a, Span b);
bool span_is_one_of(Span span, const char *words); // words: split by spaces
bool span_integer(Span span, int32_t *value);      // also "+4" and "4.0"
bool same_spelling(Span a, Span b);                // so 1 is 1.0
Excerpt span_excerpt(Span span);

// These consume what they return from the front of `rest`.
Char scan_char(Span *rest);
Char scan_utf8(Span *rest); // as it is written, from a span that is not empty
bool scan_skip(Span *rest, Char expected);
void scan_spaces(Span *rest);
bool scan_digits(Span *rest, int32_t *value);
Span scan_field(Span *rest, Char separator);
Token scan_token(Span *rest);

// One item of a list or an object, which may hold quotes and brackets. It stops before the comma or
// the closing bracket that ends the item.
Span scan_item(Span *rest);

#endif
