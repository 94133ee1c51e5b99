#include "log/samples.h"

#include "log/results.h"
#include "text/board_text.h"
#include "text/game_text.h"
#include "text/notation.h"

enum { LONGEST_SAMPLED_FIELD = 64 * 1024 };

int count_written_moves(Span text, Rules rules) {
    int most = 0;
    if (span_size(text) > LONGEST_SAMPLED_FIELD) return 0;
    const bool has_digits = span_count(text, "0123456789") > 0;
    for (int i = 0; numbering_at(i) && (i == 0 || has_digits); i++) {
        Game game;
        Fault fault;
        Transcript transcript = {.game = &game, .numbering = numbering_at(i), .fault = &fault};
        game_start(&game, rules, SIDE_X);
        const bool is_legal = game_read_part(&transcript, span_unquote(text));
        if (is_legal && game.plies > 1) return game.plies;
        if (!is_legal && fault.kind == FAULT_INPUT) continue;
        const int written = game.plies + !is_legal;
        if (written > most) most = written;
    }
    return most;
}

// What follows the e of 2E+00. Its sign is required, so that an id such as 2e45 is no number.
static bool apply_exponent(Span text, double *number) {
    enum { GREATEST_EXPONENT = 99 };
    const Char sign = span_peek(text);
    int32_t exponent;
    if ((sign != '+' && sign != '-') || !span_integer(text, &exponent)) return false;
    if (exponent < -GREATEST_EXPONENT || exponent > GREATEST_EXPONENT) return false;
    for (; exponent > 0; exponent--) *number *= 10;
    for (; exponent < 0; exponent++) *number /= 10;
    return true;
}

bool read_decimal(Span text, double *number) {
    const bool negative = span_size(text) > 0 && *text.at == '-';
    double scale = 1;
    bool has_point = false, has_digit = false;
    *number = 0;
    text.at += negative;
    for (Char c; (c = scan_char(&text)) != CHAR_END;) {
        if ((c == '.' || c == ',') && !has_point) {
            has_point = true;
        } else if (char_is_digit(c)) {
            *number = 10 * *number + (c - '0');
            scale *= has_point ? 10 : 1;
            has_digit = true;
        } else if (c == 'e' && apply_exponent(text, number)) {
            break;
        } else {
            return false;
        }
    }
    *number /= negative ? -scale : scale;
    return has_digit;
}

static bool is_written_board(Span text, Rules rules) {
    Board board;
    Fault fault;
    return span_size(text) >= CELLS_3X3 && span_size(text) < 2048 &&
           (board_read(text, NULL, &board, &fault) ||
            board_read_as(text, rules, NULL, BOARD_TOP_DOWN, &board, &fault));
}

Sample sample_column(const Table *table, int column, Rules rules) {
    Sample sample = {.all_differ = table_count(table) > 1,
                     .counts_records = table_count(table) > 2};
    double last_number = 0;
    Span seen[SAMPLED_RECORDS];
    for (int record = 0; record < table_sample_size(table); record++) {
        const Span field = table_field(table, record, column);
        double number;
        Side side;
        if (span_size(field) == 0) continue;
        const bool is_number = read_decimal(field, &number) && !span_count(field, ",");
        const int moves = count_written_moves(field, rules);
        sample.filled++;
        sample.numbers += is_number;
        sample.counts += is_number && number <= MAX_CELLS;
        sample.reasons += reason_spelled(field) != REASON_UNKNOWN;
        sample.objects += *field.at == '{';
        sample.marks += !is_number && (side_spelled(field, &side) || colour_spelled(field));
        sample.counts_records &= is_number && (record == 0 || number == last_number + 1);
        last_number = number;
        sample.games += moves > 1 && (!is_number || moves > 4);
        sample.moves += moves > 0;
        for (int i = 0; sample.all_differ && i < sample.filled - 1; i++)
            sample.all_differ = !span_equals(field, seen[i]);
        seen[sample.filled - 1] = field;
    }
    return sample;
}

static bool record_has_board(const Table *table, int record, Rules rules) {
    const int fields = table->names.count;
    for (int column = 0; column < fields; column++) {
        Span cells[CELLS_3X3];
        Board board;
        Fault fault;
        if (is_written_board(table_field(table, record, column), rules)) return true;
        if (column + CELLS_3X3 > fields) continue;
        for (int i = 0; i < CELLS_3X3; i++) cells[i] = table_field(table, record, column + i);
        if (board_read_cells(cells, RULES_3X3, NULL, &board, &fault) &&
            board_free_count(&board) < CELLS_3X3)
            return true;
    }
    return false;
}

bool sample_has_boards(const Table *table, Rules rules) {
    enum { RECORDS = 20 };
    int records = 0, boards = 0;
    for (; records < RECORDS && records < table_count(table); records++)
        boards += record_has_board(table, records, rules);
    return 2 * boards >= records;
}
