#include "log/psq.h"

#include "game/names.h"
#include "log/game_record.h"
#include "log/lines.h"

static bool read_psq_heading(Span line, int32_t *width, int32_t *height) {
    scan_spaces(&line);
    for (const char *letter = "piskvorky"; *letter; letter++)
        if (!scan_skip(&line, (Char)*letter)) return false;
    scan_spaces(&line);
    return scan_digits(&line, width) && scan_skip(&line, 'x') && scan_digits(&line, height);
}

bool looks_like_psq(Span text) {
    int32_t width, height;
    return read_psq_heading(text, &width, &height);
}

// Leaves the time in `line`.
static bool scan_psq_move(Span *line, int32_t *row, int32_t *column) {
    return span_integer(span_trim(scan_field(line, ',')), column) &&
           span_integer(span_trim(scan_field(line, ',')), row);
}

bool looks_like_psq_name(Span line) {
    int32_t row, column;
    return !span_integer(line, &row) && !looks_like_psq(line) &&
           !scan_psq_move(&line, &row, &column);
}

static bool starts_psq_game(Span rest) { return looks_like_psq(scan_line(&rest)); }

enum { NO_TIMED_MOVE = -1 };

// Without any time there is no telling where the opening ends, and so who won.
static void read_psq_result(Span line, int first_timed_ply, GameRecord *record) {
    if (!span_count(line, ",")) return;
    const Span result = span_trim(scan_field(&line, ','));
    game_record_offer_rules(record, line);
    if (span_is_one_of(result, "0")) record->winner = result_name(RESULT_DRAW);
    if (!span_is_one_of(result, "1 2")) return;
    const bool first_won = span_peek(result) == '1';
    if (first_timed_ply == NO_TIMED_MOVE)
        record->winner = first_won ? "1" : "2";
    else
        record->winner = side_name(first_won == (first_timed_ply % 2 == 0) ? SIDE_X : SIDE_O);
}

// Reads the lines after a heading, up to the next one.
static void read_psq_game(Span *rest, int *line_number, GameRecord *record) {
    int names = 0, plies = 0, first_timed_ply = NO_TIMED_MOVE;
    bool has_ended = false;
    for (int32_t row, column, time; span_size(*rest) > 0 && !starts_psq_game(*rest);
         ++*line_number) {
        const Span line = trim_field(scan_line(rest));
        Span after_move = line;
        if (span_is_empty(line)) continue;
        if (!has_ended && scan_psq_move(&after_move, &row, &column)) {
            // A move after a name shows that the name was a damaged move.
            if (names > 0) game_record_add_word(record, "unreadable");
            game_record_add_move(record, row, column);
            const bool is_timed = span_integer(span_trim(after_move), &time) && time > 0;
            if (is_timed && first_timed_ply == NO_TIMED_MOVE) first_timed_ply = plies;
            plies++;
        } else if (has_ended || span_integer(line, &row) || names == 2) {
            has_ended = true;
            read_psq_result(line, first_timed_ply, record);
        } else {
            buffer_append(&record->players[names++], line.at, span_size(line));
        }
    }
}

bool psq_read(Span text, Rules rules, Table *table, Fault *fault) {
    GameRecord record;
    bool succeeded = game_record_open(&record, table, fault);
    for (int line_number = 1; succeeded && span_size(text) > 0;) {
        game_record_start(&record, line_number++, rules);
        if (!read_psq_heading(scan_line(&text), &record.width, &record.height)) continue;
        read_psq_game(&text, &line_number, &record);
        succeeded = game_record_finish(&record, table, fault);
    }
    game_record_free(&record);
    return succeeded;
}
