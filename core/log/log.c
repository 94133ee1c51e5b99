// The steps of reading a log, from its bytes to its games.
#include "log/log.h"

void log_start(Log *log, const Callbacks *callbacks) {
    const Buffer empty = {.callbacks = callbacks};
    *log = (Log){
        .table = table_start(callbacks), .attempts = empty, .starts = empty, .scratch = empty};
}

void log_free(Log *log) {
    table_free(&log->table);
    buffer_free(&log->attempts);
    buffer_free(&log->starts);
    buffer_free(&log->scratch);
}

// A tag such as [Event "club night"].
static bool looks_like_pgn(Span text) {
    if (scan_token(&text).kind != TOKEN_OPEN) return false;
    const Token name = scan_token(&text), value = scan_token(&text);
    return name.kind == TOKEN_WORD && span_length(name.text) > 3 && value.kind == TOKEN_QUOTED &&
           scan_skip(&text, ']');
}

// A move such as <r1c2> has a digit where a tag has its second letter.
static bool looks_like_xml(Span text) {
    scan_spaces(&text);
    if (!scan_skip(&text, '<')) return false;
    const Char first = scan_char(&text);
    return (char_is_letter(first) || char_is_in(first, "?!")) && !char_is_digit(scan_char(&text));
}

static bool read_records(Log *log, Span text, const LogOptions *options, Fault *fault) {
    const Rules rules = options->settings.rules;
    bool is_json;
    if (!options->read_json(options->context, text, &options->named, &log->table, &is_json))
        return false;
    if (is_json) return true;
    if (looks_like_pgn(text) || looks_like_xml(text))
        return FAIL(fault, FAULT_INPUT, "this is %s, and ttt reads CSV, JSON, SGF and PSQ",
                    looks_like_pgn(text) ? "PGN" : "XML");
    const Rules given = options->has_rules ? rules : (Rules){0};
    if (looks_like_sgf(text)) return sgf_read(text, given, &log->table, fault);
    if (looks_like_psq(text)) return psq_read(text, given, &log->table, fault);
    return dialect_read(text, rules, &options->named, &log->table, fault);
}

static bool check_some_record_is_sound(const Table *table, Fault *fault) {
    if (table_count(table) == 0) return FAIL(fault, FAULT_INPUT, "the log has no games");
    for (int record = 0; record < table_count(table); record++)
        if (table_record(table, record)->damage == DAMAGE_NONE) return true;
    const Record *first = table_record(table, 0);
    return FAIL(fault, FAULT_INPUT, "line %d: %s", first->line, record_error_text(first->damage));
}

bool log_read(Log *log, Span bytes, const LogOptions *options, Fault *fault) {
    Table *table = &log->table;
    Span text;
    log->settings = options->settings;
    for (int i = 0; i < options->named.count; i++)
        if (!options->named.at[i].name.at) log->absent_roles |= 1U << options->named.at[i].role;
    if (log->absent_roles >> FIELD_MOVER & 1) log->absent_roles |= 1U << FIELD_MARK;

    if (span_size(bytes) > MAX_LOG_BYTES)
        return FAIL(fault, FAULT_INPUT, "the log is over the limit of 500 MB");

    // Bytes become text, and text becomes records.
    const bool has_records = decode_text(bytes, &log->scratch, &text, &table->encoding, fault) &&
                             read_records(log, text, options, fault) &&
                             check_some_record_is_sound(table, fault);
    buffer_free(&log->scratch);
    if (!has_records) return false;

    // Each column gets a role, and the records are grouped into games.
    if (!options->has_rules) find_stated_rules(table, &log->settings.rules);
    if (!confirm_columns(log, &options->named, fault)) return false;

    // Some games are refereed, to see whether the numbering fits. The rest wait for log_game.
    return check_numbering_fits(log, fault);
}
