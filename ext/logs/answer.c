// Counts what becomes of a log's games, and writes that as JSON. sql/logs/answer.sql makes the
// sentences from the JSON.
#include "embedded.h"
#include "logs/logs.h"

typedef struct {
    int games;
    Fault first; // of the games that were rejected for this cause
} Mention;

// A log may have any number of different texts, so only the first ones are counted.
static void count_text(TextCount *count, Span text, const Fault *fault) {
    enum { MOST_TEXTS = 200 };
    if (!text.at) return;
    if (count->texts.count == MOST_TEXTS &&
        key_set_find(&count->texts, text.at, span_size(text)) < 0)
        return;
    Mention *mention =
        key_set_record(&count->texts, text.at, span_size(text), &count->mentions, sizeof *mention);
    if (!mention) count->mentions.failed = true;
    if (mention && mention->games++ == 0 && fault) mention->first = *fault;
}

void tally_game(Tally *tally, const LoggedGame *game, Change change) {
    if (game->is_rejected) {
        const char *cause = game->fault.message + game->fault.cause_at;
        tally->rejected++;
        count_text(&tally->lists[LIST_REJECTIONS], (Span){cause, cause + game->cause_size},
                   &game->fault);
        count_text(&tally->lists[LIST_OTHER_KINDS], game->other_kind, NULL);
        return;
    }
    tally->changes[change]++;
    tally->not_recorded += game->reason == REASON_NOT_RECORDED;
    tally->unfinished += named_game_result(&game->named) == RESULT_OPEN;
    tally->has_names |= game->named.players[SIDE_X].at || game->named.players[SIDE_O].at;
    count_text(&tally->lists[LIST_UNKNOWN_RESULTS], game->unknown_result, NULL);
}

// `before` is the punctuation and the key.
static void print_value(const Printer *out, const char *before, Span text) {
    print_span(out, span_of(before));
    print_json_string(out, text);
}

static void print_list(const Printer *out, const char *name, const TextCount *count) {
    print_to(out, ",\"%s\":[", name);
    for (int i = 0; i < count->texts.count; i++) {
        const Mention *mention = (const Mention *)count->mentions.bytes + i;
        size_t size;
        const char *text = key_set_get(&count->texts, i, &size);
        print_value(out, i > 0 ? ",{\"text\":" : "{\"text\":", (Span){text, text + size});
        if (*mention->first.message)
            print_value(out, ",\"first\":", span_of(mention->first.message));
        print_to(out, ",\"games\":%d}", mention->games);
    }
    print_to(out, "]");
}

// As the argument `columns` takes them. A file of game records has more, which are ttt's own.
static void print_columns(const Printer *out, const Log *log) {
    const FieldRole end = log->table.is_of_game_records ? FIELD_WINNER + 1 : FIELD_ROLES;
    const char *comma = "";
    for (FieldRole role = 0; log->game_count > 0 && role < end; role++) {
        const ColumnList list = columns_with_role(&log->columns, role);
        if (list.count == 0) continue;
        print_to(out, "%s\"%s\":%s", comma, field_role_name(role), list.count > 1 ? "[" : "");
        for (int i = 0; i < list.count; i++)
            print_value(out, i > 0 ? "," : "", table_name(&log->table, list.at[i]));
        if (list.count > 1) print_to(out, "]");
        comma = ",";
    }
}

static void print_advice(const Printer *out, const BetterSettings *better) {
    const char *comma = "";
    if (better->rules && !better->numberings) print_to(out, "{\"rules\":\"%s\"}", better->rules);
    for (int i = 0; numbering_at(i); i++) {
        if (!(better->numberings >> i & 1)) continue;
        print_to(out, "%s{\"numbering\":\"%s\"", comma, numbering_at(i)->name);
        print_to(out, better->rules ? ",\"rules\":\"%s\"}" : "}", better->rules);
        comma = ",";
    }
}

static const char *json_truth(bool is_true) { return is_true ? "true" : "false"; }

static void print_similarity(const Printer *out, const Similarity *similar) {
    print_to(out, "{\"games\":%d,\"first\":%lld,\"last\":%lld,\"is_reread\":%s,", similar->games,
             (long long)similar->first, (long long)similar->last, json_truth(similar->is_reread));
    print_to(out, "\"changed\":%d,\"removed\":%d,\"added\":%d,\"differences\":[", similar->changed,
             similar->removed, similar->unknown);
    for (int i = 0; i < similar->difference_count; i++) {
        const Difference difference = similar->differences[i];
        print_to(out, "%s{\"game\":%lld", i > 0 ? "," : "", (long long)difference.game);
        print_value(out, ",\"field\":", difference.field);
        print_value(out, ",\"from\":", difference.from);
        print_value(out, ",\"to\":", difference.to);
        print_to(out, "}");
    }
    print_to(out, "]}");
}

sqlite3_stmt *query_answer(Call *call, const Tally *tally, const Comparison *comparison,
                           const Fault *refusal, bool is_stored) {
    static const char *const lists[LISTS] = {"rejections", "other_kinds", "unknown_results"};
    const Log *log = comparison->log;
    const int *changes = tally->changes, replaces = comparison->similar.games;
    const int updated = changes[CHANGE_EXTEND] + (replaces ? 0 : changes[CHANGE_RECORD]);
    const Printer out = printer_start();
    print_to(&out, "{\"games\":%d,\"new\":%d,\"known\":%d,\"updated\":%d,\"unfinished\":%d",
             log->game_count, changes[CHANGE_ADD],
             changes[CHANGE_NONE] + changes[CHANGE_RECORD] + changes[CHANGE_EXTEND], updated,
             tally->unfinished);
    print_to(&out, ",\"rejected\":%d,\"has_names\":%s,\"is_unicode\":%s", tally->rejected,
             json_truth(tally->has_names),
             json_truth(log->table.encoding != ENCODING_WINDOWS_1252));
    for (int i = 0; i < LISTS; i++) {
        if (tally->lists[i].mentions.failed) call_check(call, SQLITE_NOMEM);
        print_list(&out, lists[i], &tally->lists[i]);
    }
    print_to(&out, ",\"not_recorded\":%d,\"unconfirmed\":[", tally->not_recorded);
    for (int i = 0; i < log->unconfirmed_count; i++) {
        print_to(&out, "%s{\"%s\"", i > 0 ? "," : "", field_role_name(log->unconfirmed[i].role));
        print_value(&out, ":", table_name(&log->table, log->unconfirmed[i].column));
        print_to(&out, "}");
    }
    print_to(&out, "],\"columns\":{");
    print_columns(&out, log);
    print_to(&out, "},\"advice\":[");
    print_advice(&out, &log->better);
    print_to(&out, replaces ? "],\"similar\":" : "],\"similar\":null");
    if (replaces) print_similarity(&out, &comparison->similar);
    const Span error = span_or_none(refusal ? refusal->message : NULL);
    print_value(&out, ",\"error\":", error);
    print_value(
        &out, ",\"cause\":", refusal ? (Span){error.at, error.end - refusal->remedy_size} : error);
    print_to(&out, "}");
    return db_query_printed(call, SQL_LOGS_ANSWER, out,
                            VALUES(as_text(NULL), as_integer(is_stored)));
}
