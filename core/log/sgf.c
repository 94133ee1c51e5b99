#include "log/sgf.h"

#include "game/names.h"
#include "log/game_record.h"
#include "log/lines.h"
#include "log/results.h"
#include "text/field_names.h"

#include <string.h>

// SGF is read byte by byte, since the lexer would take its backslashes for JSON's.
typedef struct {
    Span rest;
    LineCounter lines;
    GameRecord record;
    Side turn;
    Rules rules;
    bool is_unicode;
} SgfReader;

bool looks_like_sgf(Span text) {
    scan_spaces(&text);
    if (!scan_skip(&text, '(')) return false;
    scan_spaces(&text);
    return scan_skip(&text, ';');
}

static char take_sgf_byte(SgfReader *reader) { return *reader->rest.at++; }

// From after the opening bracket to after the closing one. False if there is none.
static bool take_sgf_value(SgfReader *reader, Span *value) {
    *value = (Span){reader->rest.at, reader->rest.at};
    for (bool is_escaped = false; span_size(reader->rest) > 0; value->end = reader->rest.at) {
        const char byte = take_sgf_byte(reader);
        if (byte == ']' && !is_escaped) return true;
        is_escaped = byte == '\\' && !is_escaped;
    }
    return false;
}

static void read_sgf_name(Span value, Buffer *name) {
    name->size = 0;
    for (const char *at = value.at; at < value.end; at++) {
        const bool is_escaped = *at == '\\';
        at += is_escaped;
        if (is_escaped && is_line_end(*at)) { // a soft line break
            Span rest = {at, value.end};
            skip_line_end(&rest);
            at = rest.at - 1;
            continue;
        }
        buffer_append(name, (unsigned char)*at < ' ' ? " " : at, 1);
    }
}

// "15", or the width and the height as "20:15". Anything else is a size that no rules have.
static void read_sgf_size(Span value, GameRecord *record) {
    if (!span_integer(span_trim(scan_field(&value, ':')), &record->width)) record->width = 0;
    if (!span_integer(span_trim(value), &record->height)) record->height = record->width;
}

static void read_sgf_result(Span value, GameRecord *record) {
    if (span_is_one_of(value, "0 draw jigo")) record->winner = result_name(RESULT_DRAW);
    const Span winner = scan_field(&value, '+');
    if (span_is_one_of(winner, "b black")) record->winner = result_name(RESULT_X);
    if (span_is_one_of(winner, "w white")) record->winner = result_name(RESULT_O);
    if (span_is_one_of(value, "r resign")) record->reason = REASON_RESIGNATION;
    if (span_is_one_of(value, "t time")) record->reason = REASON_TIME;
}

// What is wrong with a move is left for the referee to find, so that it rejects this game alone.
static void read_sgf_move(SgfReader *reader, Side side, Span value) {
    const Char column = scan_char(&value), row = scan_char(&value);
    if (side != reader->turn) game_record_add_word(&reader->record, side == SIDE_X ? "X:" : "O:");
    reader->turn = side_other(side);
    if (char_is_letter(column) && char_is_letter(row) && span_is_empty(value))
        game_record_add_move(&reader->record, (int32_t)(row - 'a' + 1),
                             (int32_t)(column - 'a' + 1));
    else
        game_record_add_word(&reader->record, column == CHAR_END ? "pass" : "unreadable");
}

// These two are about the whole file.
static bool check_sgf_property(const SgfReader *reader, const char *name, Span value,
                               Fault *fault) {
    static const char charsets[] = "utf8 iso88591 latin1 windows1252 cp1252 usascii ascii";
    if (strcmp(name, "GM") == 0 && span_is_one_of(value, "1 2"))
        return FAIL(fault, FAULT_INPUT, "line %d: GM[%c] says that this SGF is a game of %s",
                    reader->record.line, *value.at, *value.at == '1' ? "Go" : "Othello");
    if (strcmp(name, "CA") == 0 && !reader->is_unicode &&
        !span_is_one_of(span_of(plain_name(value).text), charsets))
        return FAIL(fault, FAULT_INPUT,
                    "line %d: ttt lacks the charset %s that CA names: convert the file to UTF-8",
                    reader->record.line, span_excerpt(value).text);
    return true;
}

static void read_sgf_property(SgfReader *reader, const char *name, Span value) {
    GameRecord *record = &reader->record;
    if (strcmp(name, "B") == 0) read_sgf_move(reader, SIDE_X, value);
    if (strcmp(name, "W") == 0) read_sgf_move(reader, SIDE_O, value);
    if (strcmp(name, "PB") == 0) read_sgf_name(value, &record->players[SIDE_X]);
    if (strcmp(name, "PW") == 0) read_sgf_name(value, &record->players[SIDE_O]);
    if (strcmp(name, "SZ") == 0) read_sgf_size(value, record);
    if (strcmp(name, "RU") == 0) game_record_name_rules(record, span_trim(value), true);
    if (strcmp(name, "RE") == 0) read_sgf_result(span_trim(value), record);
    // c-gomoku-cli writes these two.
    if (strcmp(name, "TE") == 0) record->reason = reason_spelled(value);
    if (strcmp(name, "C") == 0 && span_equals(value, span_of("opening move"))) record->opening++;
    if (strcmp(name, "AB") == 0 || strcmp(name, "AW") == 0 || strcmp(name, "AE") == 0)
        game_record_add_word(record, "setup");
}

// Old files spell properties out, as in "Black", where only the capitals count.
static bool is_sgf_filler(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_letter || char_is_in((uint8_t)byte, "; \t\r\n");
}

// From after a game's opening parenthesis. The main line ends at the first closing one.
static bool read_sgf_game(SgfReader *reader, Fault *fault) {
    char name[4] = "";
    size_t length = 0;
    bool is_main_line = true;
    game_record_start(&reader->record, line_counter_advance(&reader->lines, reader->rest.at),
                      reader->rules);
    reader->turn = SIDE_X;
    for (int depth = 1; span_size(reader->rest) > 0;) {
        const char byte = take_sgf_byte(reader);
        Span value;
        if (byte >= 'A' && byte <= 'Z' && length + 1 < sizeof name) {
            name[length++] = byte;
            name[length] = 0;
        } else if (byte == '[') {
            if (take_sgf_value(reader, &value) && is_main_line) {
                if (!check_sgf_property(reader, name, span_trim(value), fault)) return false;
                read_sgf_property(reader, name, value);
            }
            length = 0;
        } else if (byte == '(') {
            depth++;
        } else if (byte == ')') {
            is_main_line = false;
            if (--depth == 0) return true;
        } else if (is_main_line && !is_sgf_filler(byte)) {
            game_record_add_word(&reader->record, "unreadable"); // it may have hidden a move
        }
    }
    reader->record.damage = DAMAGE_CUT_OFF;
    return true;
}

bool sgf_read(Span text, Rules rules, Table *table, Fault *fault) {
    SgfReader reader = {.rest = text,
                        .lines = {text.at, 1},
                        .rules = rules,
                        .is_unicode = table->encoding == ENCODING_UNICODE};
    bool succeeded = game_record_open(&reader.record, table, fault);
    while (succeeded && span_size(reader.rest) > 0)
        if (take_sgf_byte(&reader) == '(')
            succeeded =
                read_sgf_game(&reader, fault) && game_record_finish(&reader.record, table, fault);
    game_record_free(&reader.record);
    return succeeded;
}
