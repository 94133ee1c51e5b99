#include "log/psq.h"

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

static bool read_psq_move(Span line, int32_t *row, int32_t *column) {
    return span_integer(span_trim(scan_field(&line, ',')), column) &&
           span_integer(span_trim(scan_field(&line, ',')), row);
}

static bool starts_psq_game(Span rest) { return looks_like_psq(scan_line(&rest)); }

// Reads the lines after a heading, up to the next one.
static void read_psq_game(Span *rest, int *line_number, GameRecord *record) {
    int names = 0;
    bool has_ended = false;
    for (int32_t row, column; span_size(*rest) > 0 && !starts_psq_game(*rest); ++*line_number) {
        const Span line = trim_field(scan_line(rest));
        if (has_ended || span_is_empty(line)) continue;
        if (read_psq_move(line, &row, &column)) {
            // A move after a name shows that the name was a damaged move.
            if (names > 0) game_record_add_word(record, "unreadable");
            game_record_add_move(record, row, column);
        } else if (span_integer(line, &row) || names == 2) {
            has_ended = true;
        } else {
            buffer_append(&record->players[names++], line.at, span_size(line));
        }
    }
}

bool psq_read(Span text, Rules rules, Table *table, Fault *fault) {
    GameRecord record;
    bool succeeded = game_record_open(&record, table, fault);
    for (int line_number = 1; succeeded && span_size(text) > 0;) {
        game_record_start(&record, line_number++);
        if (!read_psq_heading(scan_line(&text), &record.width, &record.height)) continue;
        read_psq_game(&text, &line_number, &record);
        succeeded = game_record_finish(&record, rules, table, fault);
    }
    game_record_free(&record);
    return succeeded;
}
