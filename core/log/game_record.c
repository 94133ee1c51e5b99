#include "log/game_record.h"

#include "game/names.h"
#include "text/field_names.h"
#include "text/game_text.h"
#include "text/notation.h"

#include <stdio.h>
#include <string.h>

bool game_record_open(GameRecord *record, Table *table, Fault *fault) {
    static const char *const columns[] = {"x_player", "o_player", "winner",       "moves",
                                          "rules",    "reason",   "opening_plies"};
    const Buffer empty = {.callbacks = table->text.callbacks};
    *record = (GameRecord){.players = {empty, empty}, .moves = empty};
    table->has_header = table->is_of_game_records = true;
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
    record->unknown_rules = span_of("");
    record->damage = DAMAGE_NONE;
    record->winner = "";
    record->reason = REASON_UNKNOWN;
    record->opening = 0;
    record->players[SIDE_X].size = record->players[SIDE_O].size = record->moves.size = 0;
}

void game_record_name_rules(GameRecord *record, Span text, bool is_rules) {
    static const char renju_openings[] =
        "renju soosyrv taraguchi yamaguchi sakata tarannikov jonsson";
    const PlainName name = plain_name(text);
    Fault other;
    if (char_is_digit(span_peek(text)) && rules_read(text, &record->stated, &other)) return;
    if (name_contains(&name, "caro pente keryo ninuki connect6"))
        record->unknown_rules = text;
    else if (name_contains(&name, renju_openings) || strncmp(name.text, "rif", 3) == 0 ||
             (is_rules && span_is_one_of(text, "4")))
        record->variant = VARIANT_RENJU;
    else if (name_contains(&name, "standard exact") || (is_rules && span_is_one_of(text, "1")))
        record->variant = VARIANT_EXACT;
    else if (is_rules && !name_contains(&name, "free") &&
             !span_is_one_of(span_of(name.text), "0 gomoku gobang fiveinarow"))
        record->unknown_rules = text;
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

// The size may be one that no rules have, which the referee then says.
typedef struct {
    char text[sizeof "-2147483648x-2147483648k5+exact:"];
} RulesPrefix;

static RulesPrefix rules_prefix(const GameRecord *record) {
    const Rules rules = has_size(record, record->given) ? record->given : record->stated;
    RulesPrefix prefix;
    if (rules.k > 0 && has_size(record, rules))
        snprintf(prefix.text, sizeof prefix.text, "%s:", rules_name(rules).text);
    else
        snprintf(prefix.text, sizeof prefix.text, "%dx%dk5%s%s:", record->width, record->height,
                 record->variant == VARIANT_PLAIN ? "" : "+", variant_name(record->variant));
    return prefix;
}

bool game_record_replay(const GameRecord *record, Game *game, Fault *fault) {
    const RulesPrefix prefix = rules_prefix(record);
    Transcript transcript = {.game = game, .fault = fault};
    game_start(game, RULES_3X3, SIDE_X);
    return game_read_part(&transcript, span_of(prefix.text)) &&
           game_read_part(&transcript, buffered_text(&record->moves));
}

bool game_record_finish(const GameRecord *record, Table *table, Fault *fault) {
    const RulesPrefix prefix = rules_prefix(record);
    if (record->moves.failed || record->players[SIDE_X].failed || record->players[SIDE_O].failed)
        return FAIL_MEMORY(fault);
    table_start_record(table, record->line);
    table_mark_damage(table, record->damage);
    table_add_field(table, player_of(record, SIDE_X));
    table_add_field(table, player_of(record, SIDE_O));
    table_add_field(table, span_of(record->winner));
    buffer_append(&table->text, prefix.text, strlen(prefix.text)); // the start of the next field
    table_add_field(table, buffered_text(&record->moves));
    table_add_field(table, has_size(record, record->given) ? span_of("") : record->unknown_rules);
    table_add_field(table, span_of(record->reason ? reason_name(record->reason) : ""));
    char opening[sizeof "-2147483648"];
    snprintf(opening, sizeof opening, "%d", record->opening);
    table_add_field(table, span_of(opening));
    return table_end_record(table, fault);
}
