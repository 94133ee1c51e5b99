// Sorts the records of a log with a row per move into games.
#include "log/log.h"

#include <stdlib.h>

// The number of the game that has this record's key, or -1 if memory ran out.
static int game_by_key(Log *log, const Span *fields, KeySet *keys) {
    const ColumnList *key = &log->columns.game;
    Buffer *text = &log->scratch;
    text->size = 0;
    for (int i = 0; i < key->count; i++) {
        const Span field = fields[key->at[i]];
        buffer_append(text, field.at, span_size(field) + 1); // with its NUL
    }
    if (log->columns.of_role[FIELD_KIND] != NO_COLUMN) {
        const Span kind = fields[log->columns.of_role[FIELD_KIND]];
        buffer_append(text, kind.at, span_size(kind));
    }
    return text->failed ? -1 : key_set_add(keys, text->bytes, text->size);
}

static bool list_attempts(Log *log, Attempt *attempts, KeySet *keys, Fault *fault) {
    const Columns *columns = &log->columns;
    const int order = columns->of_role[FIELD_ORDER];
    Span fields[MAX_COLUMNS];
    for (int record = 0; record < table_count(&log->table); record++) {
        Attempt *attempt = &attempts[record];
        table_fields(&log->table, record, columns->used, fields);
        *attempt = (Attempt){.order = record, .record = record};
        if (order != NO_COLUMN && !read_decimal(fields[order], &attempt->order))
            attempt->order = NO_ORDER;
        if (columns->game.count > 0)
            attempt->game = game_by_key(log, fields, keys);
        else if (record > 0) // without a key, a game ends where the order starts again
            attempt->game = attempt[-1].game +
                            (attempt->order < attempt[-1].order && attempt->order != NO_ORDER);
        if (attempt->game < 0) return FAIL_MEMORY(fault);
        if (!table_poll(&log->table, 0, fault)) return false;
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

static bool are_in_order(const Attempt *attempts, int count) {
    for (int i = 1; i < count; i++)
        if (compare_attempts(&attempts[i - 1], &attempts[i]) > 0) return false;
    return true;
}

// A number that goes up by one from each row to the next, through several games, counts the rows.
static bool orders_count_rows(const Log *log, const Attempt *attempts, int count) {
    for (int i = 1; i < count; i++)
        if (attempts[i].order != attempts[i - 1].order + 1) return false;
    return log->game_count > 1;
}

static void survey_orders(Log *log, const Attempt *attempts, int count) {
    log->first_order = 1;
    for (const Attempt *attempt = attempts; attempt < attempts + count; attempt++) {
        const bool is_first = attempt == attempts || attempt->game != attempt[-1].game ||
                              attempt[-1].order == NO_ORDER;
        if (attempt->order == NO_ORDER) continue;
        if (attempt->order == 0) log->first_order = 0;
        order_survey_add(&log->orders, is_first ? 0 : attempt[-1].order, attempt->order);
    }
}

bool group_records(Log *log, Fault *fault) {
    const int count = table_count(&log->table);
    log->game_count = log->columns.is_row_per_move ? 0 : count;
    if (!log->columns.is_row_per_move) return true;
    log->starts.size = 0;
    log->orders = (OrderSurvey){0};
    Attempt *attempts = (Attempt *)buffer_reserve(&log->attempts, (size_t)count * sizeof *attempts);
    if (!attempts) return FAIL_MEMORY(fault);
    KeySet keys = key_set_start(log->scratch.callbacks);
    const bool listed = list_attempts(log, attempts, &keys, fault);
    key_set_free(&keys);
    if (!listed) return false;
    const bool numbers_moves =
        log->columns.order_is_per_game && !orders_count_rows(log, attempts, count);
    if (!are_in_order(attempts, count))
        qsort(attempts, (size_t)count, sizeof *attempts, compare_attempts);
    if (numbers_moves) survey_orders(log, attempts, count);

    for (int32_t i = 0; i <= count; i++)
        if (i == 0 || i == count || attempts[i].game != attempts[i - 1].game)
            buffer_append(&log->starts, &i, sizeof i);
    return log->starts.failed ? FAIL_MEMORY(fault) : true;
}

const Attempt *attempts_of_game(const Log *log, int game, int *count) {
    assert(game >= 0 && game < log->game_count);
    const int32_t *starts = (const int32_t *)log->starts.bytes;
    *count = starts[game + 1] - starts[game];
    return (const Attempt *)log->attempts.bytes + starts[game];
}

int log_record_count(const Log *log, int game) {
    int count = 1;
    if (log->columns.is_row_per_move) attempts_of_game(log, game, &count);
    return count;
}

int log_record(const Log *log, int game, int index) {
    int count;
    return log->columns.is_row_per_move ? attempts_of_game(log, game, &count)[index].record : game;
}
