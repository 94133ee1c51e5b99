// Finds the move in a reply that a language model or a person wrote: a move alone with any
// punctuation or emphasis, or else the last marked answer. Nothing is picked out of other prose.
#include "text/text.h"

// How an answer is marked. Square brackets and an object's keys have other uses too, so what they
// hold counts only if it is a move.
typedef struct {
    const char *opening, *closings;
    enum { BRACKET, LABEL, KEY } kind; // a colon follows a label and a key
    bool is_sure;
} Marker;

static const Marker MARKERS[] = {
    {"answer", "\n,;}", LABEL, true}, {"move", "\n,;}", LABEL, true},
    {"\\boxed{", "}", BRACKET, true}, {"<move>", "<", BRACKET, true},
    {"<answer>", "<", BRACKET, true}, {"[", "]", BRACKET, false},
    {"{", "}", BRACKET, false},       {"column", ",}", KEY, false},
    {"col", ",}", KEY, false},        {"cell", ",}", KEY, false},
};

enum { LONGEST_MOVE = 100 }; // in bytes, with its decoration

// Byte by byte, since the lexer would take the \t of \text for a tab.
static bool skip_bytes(Span *rest, const char *word) {
    const size_t size = strlen(word);
    if (span_size(*rest) < size) return false;
    for (size_t i = 0; i < size; i++)
        if ((rest->at[i] | ' ') != (word[i] | ' ')) return false;
    rest->at += size;
    return true;
}

static Span without_decoration(Span text) {
    do scan_any_of(&text, " \n*_`~$#\"'([{");
    while (skip_bytes(&text, "\\text{") || skip_bytes(&text, "\\textbf{"));
    scan_any_of(&text, " \t");
    Span move = {text.at, text.at};
    for (Char c; (c = scan_char(&text)) != CHAR_END;)
        if (!char_is_in(c, " \t\n*_`~$\"')]}.,;:!?")) move.end = text.at;
    return move;
}

// It may still be illegal.
static bool names_move(Span text, const Board *board, const Numbering *numbering) {
    Cell cell;
    Fault fault;
    return span_size(text) > 0 && span_size(text) <= LONGEST_MOVE &&
           (move_read_bare(text, board, numbering, &cell, &fault) || fault.kind == FAULT_RULE);
}

// Takes the marker, and leaves what it marks at the start of `rest`.
static bool scan_marker(Span *rest, const Marker *marker, Char before, const Board *board) {
    if (!skip_bytes(rest, marker->opening)) return false;
    if (marker->kind == BRACKET) return true;
    const bool is_column = strncmp(marker->opening, "col", strlen("col")) == 0;
    if (is_column && !rules_have_gravity(board->rules)) return false;
    if (marker->kind == KEY ? before != '"' : char_is_letter(before | ' ')) return false;
    scan_any_of(rest, " *_\"'");
    if (!scan_skip(rest, ':')) return false;
    scan_any_of(rest, " \n*_");
    return true;
}

// `rest` starts with the character after a candidate.
static bool may_end_move(Span rest, const Marker *marker) {
    const Char next = scan_char(&rest);
    const bool ends_sentence = char_is_in(next, ".!") && !char_is_digit(span_peek(rest));
    const bool starts_remark =
        next == ' ' && (char_is_in(span_peek(rest), "(-") || skip_bytes(&rest, "because"));
    return next == CHAR_END || char_is_in(next, marker->closings) ||
           (marker->kind == LABEL && (ends_sentence || starts_remark));
}

// A comma may end the move, or belong to it as in "1, 2". So this takes the longest move, unless
// what follows a comma is a move of its own. It has no text if there is none.
static Span find_marked_move(Span rest, const Marker *marker, const Board *board,
                             const Numbering *numbering) {
    Span found = {0};
    for (const char *start = rest.at, *item = start; rest.at - start <= LONGEST_MOVE;) {
        const char *end = rest.at;
        const bool may_end = may_end_move(rest, marker);
        const Char closing = scan_char(&rest);
        if (!may_end) continue;
        const Span move = without_decoration((Span){start, end}),
                   last_item = without_decoration((Span){item, end});
        const Span candidate = *marker->opening == '{' ? (Span){start - 1, rest.at} : move;
        if (names_move(candidate, board, numbering))
            found = candidate;
        else if (!span_count(last_item, ":") && names_move(last_item, board, numbering))
            return (Span){0};
        if (closing == CHAR_END || (closing != ',' && span_size(move) > 0)) break;
        item = rest.at;
    }
    return found;
}

Span reply_move(Span reply, const Board *board, const Numbering *numbering) {
    if (names_move(reply, board, numbering)) return reply;
    if (names_move(without_decoration(reply), board, numbering)) return without_decoration(reply);
    for (const char *at = reply.end; at-- > reply.at;)
        for (const Marker *marker = MARKERS; marker < MARKERS + COUNT(MARKERS); marker++) {
            Span rest = {at, reply.end};
            const bool starts_line = at == reply.at || (at - reply.at > 1 && at[-2] == '\\');
            const Char before = starts_line ? ' ' : (uint8_t)at[-1];
            if (!scan_marker(&rest, marker, before, board)) continue;
            const Span move = find_marked_move(rest, marker, board, numbering);
            if (move.at) return move;
            if (marker->is_sure) return reply;
        }
    return reply;
}
