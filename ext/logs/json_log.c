// Finds where one record ends and the next begins, so that each has its line and its own errors.
#include "logs/json_log.h"

#include "log/lines.h"
#include "logs/json_record.h"

typedef struct {
    JsonRecords records;
    LineCounter lines;
} JsonReader;

static void skip_json_spaces(Span *rest) {
    while (rest->at < rest->end && (uint8_t)*rest->at <= ' ') rest->at++;
}

static bool opens_with(Span text, char bracket) {
    skip_json_spaces(&text);
    return span_size(text) > 0 && *text.at == bracket;
}

static bool read_json_record(JsonReader *reader, Span json) {
    skip_json_spaces(&json);
    if (span_size(json) == 0) return true;
    return json_records_add(&reader->records, json, line_counter_advance(&reader->lines, json.at));
}

// `rest` starts at the opening bracket.
static bool read_json_array(JsonReader *reader, Span *rest) {
    do {
        rest->at++;
        if (!read_json_record(reader, scan_item(rest))) return false;
    } while (opens_with(*rest, ','));
    if (opens_with(*rest, ']')) return true;
    return FAIL(&reader->records.call->fault, FAULT_INPUT,
                "line %d: malformed JSON: the list is not closed", reader->lines.line);
}

// One value, from its opening bracket to its closing one.
static Span scan_json_value(Span *rest) {
    const char *start = rest->at;
    do {
        rest->at++;
        scan_item(rest);
    } while (opens_with(*rest, ','));
    if (rest->at < rest->end) rest->at++;
    return (Span){start, rest->at};
}

static bool has_role_name(Span key, FieldRole role) {
    const PlainName name = plain_name(key);
    return field_fit(&name, role) >= FIT_LIKELY;
}

static bool is_episode_setup(Span key, Span value) {
    if (!span_is_one_of(key, "configuration")) return false;
    for (Token token; (token = scan_token(&value)).kind != TOKEN_END;)
        if (span_is_one_of(token.text, "inarow")) return true;
    return false;
}

// The longest list of objects or lists among an object's members. An object that has moves of its
// own is a game, and not a wrapper, and so is an episode of ConnectX.
static bool find_wrapped_list(Span object, Span *list) {
    *list = (Span){object.at, object.at};
    do {
        object.at++;
        Span member = scan_item(&object);
        const Token key = scan_token(&member);
        if (has_role_name(key.text, FIELD_MOVES) || is_episode_setup(key.text, member))
            return false;
        scan_field(&member, ':');
        skip_json_spaces(&member);
        if (!opens_with(member, '[')) continue;
        const Span inside = {member.at + 1, member.end};
        const bool has_records =
            opens_with(inside, '{') || opens_with(inside, '[') || opens_with(inside, '"');
        if (has_records && span_size(member) > span_size(*list)) *list = member;
    } while (opens_with(object, ','));
    return span_size(*list) > 0;
}

// Up to the next line that starts with the bracket that the text starts with.
static Span up_to_next_record(Span text) {
    Span rest = text;
    do scan_line(&rest);
    while (span_size(rest) > 0 && *rest.at != *text.at);
    return (Span){text.at, rest.at};
}

// A record that is cut off would swallow the later ones. So from the first damaged record on, a
// line that starts with a bracket starts a record.
static bool read_json_sequence(JsonReader *reader, Span rest) {
    const Table *table = reader->records.table;
    for (bool goes_by_lines = false; span_size(rest) > 0; skip_json_spaces(&rest)) {
        const Span before = rest;
        const bool has_brackets = *rest.at == '{' || *rest.at == '[';
        if (has_brackets && goes_by_lines) rest = up_to_next_record(rest);
        if (!read_json_record(reader, has_brackets ? scan_json_value(&rest) : scan_line(&rest)))
            return false;
        rest.end = before.end;
        if (has_brackets && table_record(table, table_count(table) - 1)->damage != DAMAGE_NONE) {
            const char *next_record = up_to_next_record((Span){before.at, rest.at}).end;
            if (next_record < rest.at) rest.at = next_record;
            goes_by_lines = true;
        }
        if (span_size(rest) > 0 && *rest.at == ',') rest.at++;
    }
    return true;
}

static bool read_json_text(JsonReader *reader, Span text) {
    Span rest = text, list;
    const Span first = scan_json_value(&rest);
    skip_json_spaces(&rest);
    if (span_size(rest) == 0 && *first.at == '[') return read_json_array(reader, &text);
    if (span_size(rest) == 0 && find_wrapped_list(first, &list))
        return read_json_array(reader, &list);
    return read_json_sequence(reader, text);
}

// A line such as [4, 0, 8] or [[1, 1], [0, 2]] is a game, and the reader of text takes it as it is.
static bool looks_like_json_log(Span text) {
    if (opens_with(text, '{')) return true;
    if (!opens_with(text, '[')) return false;
    Span rest = text;
    scan_json_value(&rest);
    skip_json_spaces(&rest);
    if (span_size(rest) > 0) return false;
    const Span inside = {text.at + 1, text.end};
    Span first = inside;
    first = span_trim(scan_item(&first));
    if (opens_with(first, '{') || opens_with(inside, ']')) return true;
    if (opens_with(first, '[')) return span_count(first, ",") != 1;
    return opens_with(first, '"') && span_length(first) > (int)sizeof "\"A10\"";
}

bool json_log_read(Call *call, Span text, const NamedColumns *named, Table *table, bool *is_json) {
    JsonReader reader = {.lines = {text.at, 1}};
    skip_json_spaces(&text);
    *is_json = looks_like_json_log(text);
    if (!*is_json) return true;
    const bool succeeded =
        json_records_open(&reader.records, call, named, table) && read_json_text(&reader, text);
    json_records_close(&reader.records);
    return succeeded;
}
