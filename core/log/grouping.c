// Sorts the records of a log into games.
#include "log/log.h"

#include <stdlib.h>

// The sign of an exponent is required, so that an id such as 2e45 is no number.
bool read_decimal(Span text, double *number) {
    enum { GREATEST_EXPONENT = 99 };
    const bool is_negative = scan_skip(&text, '-');
    bool has_point = false, has_digit = false;
    int32_t exponent = 0, decimals = 0;
    Char c;
    for (*number = 0; char_is_digit(c = scan_char(&text)) || (!has_point && char_is_in(c, ".,"));) {
        if (char_is_digit(c)) *number = 10 * *number + (c - '0');
        decimals += has_point;
        has_digit |= char_is_digit(c);
        has_point |= !char_is_digit(c);
    }
    const bool has_exponent = c == 'e' && char_is_in(span_peek(text), "+-") &&
                              span_integer(text, &exponent) && abs(exponent) <= GREATEST_EXPONENT;
    if (!has_digit || (c != CHAR_END && !has_exponent)) return false;
    for (exponent -= decimals; exponent > 0; exponent--) *number *= 10;
    for (; exponent < 0; exponent++) *number /= 10;
    if (is_negative) *number = -*number;
    return true;
}

// The number of the game that has this record's key, or -1 if memory ran out.
static int game_by_key(const Columns *columns, const Span *fields, KeySet *keys, Buffer *key) {
    key->size = 0;
    for (int i = 0; i < columns->game.count; i++) {
        const Span field = fields[columns->game.at[i]];
        buffer_append(key, (Span){field.at, field.end + 1}); // with its NUL
    }
    if (has_role(columns, FIELD_KIND)) buffer_append(key, fields[columns->of_role[FIELD_KIND]]);
    return key_set_add(keys, buffered_text(key));
}

static bool list_attempts(Log *log, Arena *scratch, Fault *fault) {
    const Columns *columns = &log->columns;
    const int order = columns->of_role[FIELD_ORDER];
    KeySet keys = key_set_start(scratch, 0);
    Buffer key = {.arena = scratch};
    Span fields[MAX_COLUMNS];
    log->game_count = 0;
    for (int record = 0; record < table_count(&log->table); record++) {
        Attempt *attempt = &log->attempts[record];
        table_fields(&log->table, record, 0, columns->used, fields);
        *attempt = (Attempt){.order = record, .record = record};
        if (order != NO_COLUMN && !read_decimal(fields[order], &attempt->order))
            attempt->order = NO_ORDER;
        if (columns->game.count > 0)
            attempt->game = game_by_key(columns, fields, &keys, &key);
        else if (record > 0) // without a key, a game ends where the order starts again
            attempt->game = attempt[-1].game +
                            (attempt->order < attempt[-1].order && attempt->order != NO_ORDER);
        if (!arena_check(scratch, fault) || !table_poll(&log->table, 0, fault)) return false;
        if (attempt->game >= log->game_count) log->game_count = attempt->game + 1;
    }
    return true;
}

static int compare_attempts(const void *first, const void *second) {
    const Attempt *a = first, *b = second;
    if (a->game != b->game) return a->game < b->game ? -1 : 1;
    if (a->order != b->order) return a->order < b->order ? -1 : 1;
    return a->record < b->record ? -1 : 1;
}

static void sort_attempts(Log *log, Attempt *attempts, int count) {
    // A number that goes up by one from each row to the next, through several games, counts the
    // rows.
    bool counts_rows = log->game_count > 1, is_sorted = true;
    for (int i = 1; i < count; i++) {
        counts_rows &= attempts[i].order == attempts[i - 1].order + 1;
        is_sorted &= compare_attempts(&attempts[i - 1], &attempts[i]) < 0;
    }
    if (!is_sorted) qsort(attempts, (size_t)count, sizeof *attempts, compare_attempts);
    log->orders = (OrderSurvey){0};
    log->first_order = 1;
    for (int i = 0; i < count; i++) {
        const double order = attempts[i].order;
        const bool is_first =
            i == log->starts[attempts[i].game] || attempts[i - 1].order == NO_ORDER;
        log->starts[attempts[i].game + 1] = i + 1;
        if (!log->columns.order_is_per_game || counts_rows || order == NO_ORDER) continue;
        if (order == 0) log->first_order = 0;
        order_survey_add(&log->orders, is_first ? 0 : attempts[i - 1].order, order);
    }
}

bool group_records(Log *log, Fault *fault) {
    const int count = log->game_count = table_count(&log->table);
    if (!log->columns.is_row_per_move) return true;
    if (!log->attempts) log->attempts = arena_array(&log->arena, count, sizeof *log->attempts);
    if (!log->starts) log->starts = arena_array(&log->arena, count + 1, sizeof *log->starts);
    Arena scratch = {.callbacks = log->arena.callbacks};
    const bool is_listed = arena_check(&log->arena, fault) && list_attempts(log, &scratch, fault);
    arena_free(&scratch);
    if (is_listed) sort_attempts(log, log->attempts, count);
    return is_listed;
}
