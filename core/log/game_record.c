#include "log/game_record.h"

#include "game/names.h"
#include "text/notation.h"

#include <stdio.h>
#include <string.h>

bool game_record_open(GameRecord *record, Table *table, Fault *fault) {
    static const char *const columns[] = {"x_player", "o_player", "winner", "moves"};
    const Buffer empty = {.callbacks = table->text.callbacks};
    *record = (GameRecord){.players = {empty, empty}, .moves = empty};
    table->has_header = table->winners_are_marks = true;
    for (int i = 0; i < COUNT(columns); i++)
        if (!table_add_column(table, span_of(columns[i]), fault)) return false;
    return true;
}

void game_record_free(GameRecord *record) {
    buffer_free(&record->players[SIDE_X]);
    buffer_free(&record->players[SIDE_O]);
    buffer_free(&record->moves);
}

void game_record_start(GameRecord *record, int line, Rules rules) {
    enum { USUAL_SIZE = 15 };
    record->line = line;
    record->width = record->height = USUAL_SIZE;
    record->given = rules;
    record->stated = (Rules){0};
    record->variant = VARIANT_PLAIN;
    record->damage = DAMAGE_NONE;
    record->winner = "";
    record->players[SIDE_X].size = record->players[SIDE_O].size = record->moves.size = 0;
}

void game_record_offer_rules(GameRecord *record, Span text) {
    Rules rules;
    Fault other;
    if (char_is_digit(span_peek(text)) && rules_read(text, &rules, &other)) record->stated = rules;
    Span word = {text.at, text.at};
    while (char_is_letter(scan_char(&text))) word.end = text.at;
    if (span_is_one_of(word, "standard exact")) record->variant = VARIANT_EXACT;
    if (span_is_one_of(word, "renju rif")) record->variant = VARIANT_RENJU;
}

void game_record_add_word(GameRecord *record, const char *word) {
    if (record->moves.size > 0) buffer_append(&record->moves, " ", 1);
    buffer_append(&record->moves, word, strlen(word));
}

void game_record_add_move(GameRecord *record, int32_t row, int32_t column) {
    char word[sizeof "<r-2147483648c-2147483648>"];
    if (column >= 1 && column <= MAX_SIZE)
        snprintf(word, sizeof word, "%c%d", 'A' + column - 1, row);
    else
        snprintf(word, sizeof word, "<r%dc%d>", row, column);
    game_record_add_word(record, word);
}

static Span buffered_text(const Buffer *buffer) {
    return buffer->size ? (Span){buffer->bytes, buffer->bytes + buffer->size} : span_of("");
}

static bool has_size(const GameRecord *record, Rules rules) {
    return record->width == rules.width && record->height == rules.height;
}

static Span player_of(const GameRecord *record, Side side) {
    const Span name = trim_field(buffered_text(&record->players[side]));
    return span_is_one_of(name, UNKNOWN_PLAYER) ? span_of("") : name;
}

bool game_record_finish(const GameRecord *record, Table *table, Fault *fault) {
    const Rules rules = has_size(record, record->given) ? record->given : record->stated;
    char prefix[sizeof "-2147483648x-2147483648k5+exact:"];
    if (record->moves.failed || record->players[SIDE_X].failed || record->players[SIDE_O].failed)
        return FAIL_MEMORY(fault);
    if (rules.k > 0 && has_size(record, rules))
        snprintf(prefix, sizeof prefix, "%s:", rules_name(rules).text);
    else
        snprintf(prefix, sizeof prefix, "%dx%dk5%s%s:", record->width, record->height,
                 record->variant == VARIANT_PLAIN ? "" : "+", variant_name(record->variant));
    table_start_record(table, record->line);
    table_mark_damage(table, record->damage);
    table_add_field(table, player_of(record, SIDE_X));
    table_add_field(table, player_of(record, SIDE_O));
    table_add_field(table, span_of(record->winner));
    buffer_append(&table->text, prefix, strlen(prefix)); // the start of the next field
    table_add_field(table, buffered_text(&record->moves));
    return table_end_record(table, fault);
}
