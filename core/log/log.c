// The steps of reading a log, from its bytes to its games.
#include "log/log.h"

// A tag such as [Event "club night"].
static bool looks_like_pgn(Span text) {
    if (scan_token(&text).kind != TOKEN_OPEN) return false;
    const Token name = scan_token(&text), value = scan_token(&text);
    return name.kind == TOKEN_WORD && span_length(name.text) > 3 && value.kind == TOKEN_QUOTE &&
           scan_skip(&text, ']');
}

// A move such as <r1c2> has a digit where a tag has its second letter.
static bool looks_like_xml(Span text) {
    scan_spaces(&text);
    if (!scan_skip(&text, '<')) return false;
    const Char first = scan_char(&text);
    return (char_is_letter(first) || char_is_in(first, "?!")) && !char_is_digit(scan_char(&text));
}

static bool read_records(Log *log, Span text, Fault *fault) {
    if (looks_like_pgn(text) || looks_like_xml(text))
        return FAIL_INPUT(fault, "this is %s, and ttt reads CSV, JSON, SGF and PSQ",
                          looks_like_pgn(text) ? "PGN" : "XML");
    return (has_game_records(text) ? game_records_read : csv_read)(text, log, fault);
}

static bool check_some_record_is_sound(const Table *table, Fault *fault) {
    const Record *damaged = NULL;
    for (int i = 0; i < table_count(table); i++) {
        const Record *record = table_record(table, i);
        if (!record->damage && record->fields > 0) return true;
        if (record->damage && !damaged) damaged = record;
    }
    if (!damaged) return FAIL_INPUT(fault, "the log has no games");
    return FAIL_INPUT(fault, "line %d: %s", damaged->line, damaged->damage);
}

bool log_read(Log *log, Span bytes, JsonLogReader *read_json, void *context, Fault *fault) {
    enum { MAX_LOG_BYTES = 500 * 1000 * 1000 };
    Table *table = &log->table;
    *table = table_start(&log->arena);
    if (span_size(bytes) > MAX_LOG_BYTES)
        return FAIL_INPUT(fault, "the log is over the limit of 500 MB");

    // Bytes become text, and text becomes records.
    Arena decoded = {.callbacks = log->arena.callbacks};
    const bool has_records = decode_text(&bytes, &decoded, &table->encoding, fault) &&
                             read_json(context, bytes, log) &&
                             (table->is_json || read_records(log, bytes, fault));
    arena_free(&decoded);
    if (!has_records || !check_some_record_is_sound(table, fault)) return false;

    // Each column gets a role, and the records are grouped into games. Some of those are refereed,
    // to see whether the numbering fits. The rest wait for log_game.
    if (!log->has_rules) find_kind_column(table, &log->settings.rules);
    return confirm_columns(log, fault) && check_numbering_fits(log, fault);
}
