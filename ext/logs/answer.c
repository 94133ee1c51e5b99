// Counts what becomes of a log's games, and writes that as JSON. sql/logs/answer.sql makes the
// sentences from the JSON.
#include "logs/logs.h"

typedef struct {
    int games;
    Fault first; // of the games that were rejected for this cause
} Mention;

Tally tally_start(Arena *arena) {
    const KeySet empty = key_set_start(arena, sizeof(Mention));
    return (Tally){.lists = {empty, empty, empty}};
}

// A log may have any number of different texts, so only the first ones are counted.
static void count_text(KeySet *list, Span text, const Fault *fault) {
    enum { MOST_TEXTS = 200 };
    if (!text.at) return;
    Mention *mention = key_set_record(list, list->count < MOST_TEXTS ? key_set_add(list, text)
                                                                     : key_set_find(list, text));
    if (mention && mention->games++ == 0 && fault) mention->first = *fault;
}

void tally_game(Tally *tally, const LoggedGame *game, Change change) {
    if (game->is_rejected) {
        const Span cause =
            span_of_bytes(game->fault.message + game->fault.cause_at, game->cause_size);
        tally->rejected++;
        count_text(&tally->lists[LIST_REJECTIONS], cause, &game->fault);
        count_text(&tally->lists[LIST_OTHER_KINDS], game->other_kind, NULL);
        return;
    }
    tally->changes[change]++;
    tally->not_recorded += game->reason == REASON_NOT_RECORDED;
    tally->unfinished += named_game_result(&game->named) == RESULT_OPEN;
    tally->has_names |= game->named.players[SIDE_X].at || game->named.players[SIDE_O].at;
    count_text(&tally->lists[LIST_UNKNOWN_RESULTS], game->unknown_result, NULL);
}

static void print_list(const Printer *out, const char *name, const KeySet *list) {
    print_json(out, ",?:[", VALUES(as_text(name)));
    for (int i = 0; i < list->count; i++) {
        const Mention *mention = key_set_record(list, i);
        print_json(out, ",{'text':?", VALUES(as_span(key_set_key(list, i))));
        if (*mention->first.message)
            print_json(out, ",'first':?", VALUES(as_text(mention->first.message)));
        print_json(out, ",'games':?}", VALUES(as_integer(mention->games)));
    }
    print_to(out, "]");
}

// As the argument `columns` takes them. A file of game records has more, which are ttt's own.
static void print_columns(const Printer *out, const Log *log) {
    const FieldRole end = log->table.is_of_game_records ? FIELD_WINNER + 1 : FIELD_ROLES;
    print_json(out, ",'unconfirmed':[", NULL);
    for (int i = 0; i < log->unconfirmed_count; i++)
        print_json(out, ",{?:?}",
                   VALUES(as_text(field_role_name(log->unconfirmed[i].role)),
                          as_span(table_name(&log->table, log->unconfirmed[i].column))));
    print_json(out, "],'columns':{", NULL);
    for (FieldRole role = 0; log->game_count > 0 && role < end; role++) {
        const ColumnList list = columns_with_role(&log->columns, role);
        if (list.count > 0)
            print_json(out,
                       list.count > 1 ? ",?:[" : ",?:", VALUES(as_text(field_role_name(role))));
        for (int i = 0; i < list.count; i++)
            print_json(out, ",?", VALUES(as_span(table_name(&log->table, list.at[i]))));
        if (list.count > 1) print_to(out, "]");
    }
    print_to(out, "}");
}

static void print_advice(const Printer *out, const BetterSettings *better) {
    print_json(out, ",'advice':[", NULL);
    if (better->rules && !better->numberings)
        print_json(out, "{'rules':?}", VALUES(as_text(better->rules)));
    for (int i = 0; numbering_at(i); i++)
        if (better->numberings >> i & 1)
            print_json(out, better->rules ? ",{'numbering':?,'rules':?}" : ",{'numbering':?}",
                       VALUES(as_text(numbering_at(i)->name), as_text(better->rules)));
    print_to(out, "]");
}

static void print_similarity(const Printer *out, const Similarity *similar) {
    print_json(out,
               "{'games':?,'first':?,'last':?,'is_reread':?,'changed':?,'removed':?,'added':?,'"
               "differences':[",
               VALUES(as_integer(similar->games), as_integer(similar->first),
                      as_integer(similar->last), as_truth(similar->is_reread),
                      as_integer(similar->changed), as_integer(similar->removed),
                      as_integer(similar->unknown)));
    for (int i = 0; i < similar->difference_count; i++) {
        const Difference *one = &similar->differences[i];
        print_json(out, ",{'game':?,'field':?,'from':?,'to':?}",
                   VALUES(as_integer(one->game), as_span(one->field), as_span(one->from),
                          as_span(one->to)));
    }
    print_to(out, "]}");
}

Printer print_facts(const Tally *tally, const Comparison *comparison, const Fault *refusal) {
    static const char *const lists[LISTS] = {"rejections", "other_kinds", "unknown_results"};
    const Log *log = comparison->log;
    const int *changes = tally->changes, replaces = comparison->similar.games;
    const int known = changes[CHANGE_NONE] + changes[CHANGE_RECORD] + changes[CHANGE_EXTEND];
    const int updated = changes[CHANGE_EXTEND] + (replaces ? 0 : changes[CHANGE_RECORD]);
    const Span error = span_or_none(refusal ? refusal->message : NULL);
    const Span cause = refusal ? (Span){error.at, error.end - refusal->remedy_size} : error;
    const Printer out = printer_start();
    print_json(&out,
               "{'games':?,'new':?,'known':?,'updated':?,'unfinished':?,'rejected':?,'has_names':?,"
               "'is_unicode':?",
               VALUES(as_integer(log->game_count), as_integer(changes[CHANGE_ADD]),
                      as_integer(known), as_integer(updated), as_integer(tally->unfinished),
                      as_integer(tally->rejected), as_truth(tally->has_names),
                      as_truth(log->table.encoding != ENCODING_WINDOWS_1252)));
    for (int i = 0; i < LISTS; i++) print_list(&out, lists[i], &tally->lists[i]);
    print_json(&out, ",'not_recorded':?", VALUES(as_integer(tally->not_recorded)));
    print_columns(&out, log);
    print_advice(&out, &log->better);
    print_json(&out, replaces ? ",'similar':" : ",'similar':null", NULL);
    if (replaces) print_similarity(&out, &comparison->similar);
    print_json(&out, ",'error':?,'cause':?}", VALUES(as_span(error), as_span(cause)));
    return out;
}
