#include "log/log.h"

// How many of the first records are looked at to learn what the table holds.
static inline int table_sample_size(const Table *table) {
    return table_count(table) < SAMPLED_RECORDS ? table_count(table) : SAMPLED_RECORDS;
}

// ---- What a column holds, judged by the first records.

// How many sampled fields of the column are of each kind.
typedef struct {
    int filled, numbers;
    int marks;  // or colours
    int counts; // numbers that could be how many moves a game had
    int objects, reasons;
    int games; // of several moves, and not one long number
    int moves; // of one or more
    bool all_differ;
    bool counts_records; // each is one more than the last
} Sample;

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

static Sample sample_column(const Table *table, int column, Rules rules) {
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

// Whether the records are boards, in one column or in nine.
static bool sample_has_boards(const Table *table, Rules rules) {
    enum { RECORDS = 20 };
    int records = 0, boards = 0;
    for (; records < RECORDS && records < table_count(table); records++)
        boards += record_has_board(table, records, rules);
    return 2 * boards >= records;
}

// ---- Which of a log's columns say what.

typedef struct {
    const Table *table;
    Rules rules;
    Columns *columns;
    Fault *fault;
    bool settled[FIELD_ROLES]; // by the user
    bool taken[MAX_COLUMNS];
} ColumnSearch;

static bool same_plain_name(Span a, Span b) {
    const PlainName first = plain_name(a), second = plain_name(b);
    return *first.text && strcmp(first.text, second.text) == 0;
}

bool is_column_name(Span name, const NamedColumns *named) {
    if (span_size(name) > sizeof(PlainName) || span_count(name, ",;|\t")) return false;
    const PlainName plain = plain_name(name);
    for (int i = 0; i < named->count; i++)
        if (named->at[i].name.at && same_plain_name(name, named->at[i].name)) return true;
    for (FieldRole role = 0; role < FIELD_ROLES; role++)
        if (field_fit(&plain, role) && strlen(plain.text) > 1) return true;
    return field_move_number(&plain) >= 0 && strlen(plain.text) > 3;
}

bool is_wanted_path(Span path, bool holds_text, const NamedColumns *named) {
    for (int i = 0; i < named->count; i++)
        if (named->at[i].name.at && same_plain_name(path, named->at[i].name)) return true;
    const PlainName plain = plain_name_in_path(path);
    for (FieldRole role = 0; holds_text && role < FIELD_ROLES; role++)
        if (field_may_be_nested(role) && field_fit(&plain, role)) return true;
    return false;
}

static bool has_role(const Columns *columns, FieldRole role) {
    return columns->of_role[role] != NO_COLUMN;
}

static void give_role(ColumnSearch *search, int column, FieldRole role) {
    Columns *columns = search->columns;
    ColumnList *list = role == FIELD_GAME ? &columns->game : &columns->moves;
    if (role == FIELD_GAME || role == FIELD_MOVES) list->at[list->count++] = (int16_t)column;
    if (!has_role(columns, role)) columns->of_role[role] = column;
    if (role == FIELD_X_PLAYER || role == FIELD_O_PLAYER)
        columns->colours[role == FIELD_X_PLAYER ? SIDE_X : SIDE_O] =
            colour_spelled(table_name(search->table, column));
    if (column >= columns->used) columns->used = column + 1;
    columns->makes_game[column] = role != FIELD_GAME;
    search->taken[column] = true;
}

static int find_column_named(const Table *table, Span name) {
    int found = NO_COLUMN;
    for (int column = table->names.count - 1; column >= 0; column--) {
        if (span_equals(table_name(table, column), name)) return column;
        if (same_plain_name(table_name(table, column), name)) found = column;
    }
    return found;
}

static bool take_named_columns(ColumnSearch *search, const NamedColumns *named) {
    for (int i = 0; i < named->count; i++) {
        const FieldRole role = named->at[i].role;
        const Span name = named->at[i].name;
        if (search->settled[role] && role != FIELD_GAME && role != FIELD_MOVES)
            return FAIL(search->fault, FAULT_INPUT, "columns: %s takes one name",
                        field_role_name(role));
        search->settled[role] = true;
        if (!name.at) continue;
        const int column = find_column_named(search->table, name);
        if (column == NO_COLUMN)
            return FAIL(search->fault, FAULT_INPUT, "columns: the log has no column %s",
                        span_excerpt(name).text);
        give_role(search, column, role);
    }
    search->settled[FIELD_MARK] = search->settled[FIELD_MOVER];
    return true;
}

// A name such as "turn" or "index" means several things, so what the column holds must fit too.
static bool holds_role(const ColumnSearch *search, int column, FieldRole role, int fit) {
    if (role == FIELD_ROW || role == FIELD_COL) return true;
    const Sample sample = sample_column(search->table, column, search->rules);
    switch (role) {
    case FIELD_ORDER: return 2 * sample.numbers > sample.filled;
    case FIELD_MARK: return 2 * sample.marks > sample.filled;
    case FIELD_MOVER: return sample.filled > 0;
    case FIELD_REASON: return sample.reasons > 0;
    case FIELD_MOVES: return sample.games > 0 || sample.counts < sample.filled;
    case FIELD_CELL: return fit > FIT_WEAK || !sample.counts_records;
    default: return sample.objects == 0;
    }
}

static int column_fit(const Table *table, int column, FieldRole role, bool is_nested) {
    Span name = table_name(table, column);
    const bool is_repeat = span_count(name, "#") == 1 && char_is_digit((Char)name.end[-1]);
    if (is_repeat) name = scan_field(&name, '#');
    const PlainName plain = is_nested ? plain_name_in_path(name) : plain_name(name);
    return field_fit(&plain, role);
}

static bool refuse_tie(const ColumnSearch *search, FieldRole role, int first, int second) {
    const Excerpt name = span_excerpt(table_name(search->table, first));
    fault_write(search->fault, FAULT_INPUT, "the columns %s and %s could both be %s", name.text,
                span_excerpt(table_name(search->table, second)).text, field_role_name(role));
    return FAIL_WITH_REMEDY(search->fault, "choose one in columns, as in '{\"%s\": \"%.*s\"}'",
                            field_role_name(role), (int)strlen(name.text) - 2, name.text + 1);
}

static bool give_role_by_name(ColumnSearch *search, FieldRole role, FieldRole named_as,
                              int least_fit, bool is_nested) {
    if (search->settled[role] || has_role(search->columns, role)) return true;
    int best = NO_COLUMN, tied = NO_COLUMN, best_fit = least_fit;
    for (int column = 0; column < search->table->names.count; column++) {
        const int fit = column_fit(search->table, column, named_as, is_nested);
        if (search->taken[column] || fit < best_fit || !holds_role(search, column, role, fit))
            continue;
        if (best != NO_COLUMN && fit == best_fit) {
            tied = column;
        } else {
            best = column;
            tied = NO_COLUMN;
            best_fit = fit;
        }
    }
    if (tied != NO_COLUMN) return refuse_tie(search, role, best, tied);
    if (best != NO_COLUMN) give_role(search, best, role);
    return true;
}

// Gives the role to the free column that best has one of the usual names of `named_as`. A path
// counts only where no plain name does.
static bool find_role_as(ColumnSearch *search, FieldRole role, FieldRole named_as, int least_fit) {
    if (!give_role_by_name(search, role, named_as, least_fit, false)) return false;
    return !field_may_be_nested(role) || give_role_by_name(search, role, named_as, least_fit, true);
}

static bool find_role(ColumnSearch *search, FieldRole role) {
    return find_role_as(search, role, role, FIT_WEAK);
}

// Two roles that count only together, as a row and a column do.
static bool find_pair_of_roles(ColumnSearch *search, FieldRole first, FieldRole second) {
    const ColumnSearch before = *search;
    const int known[2] = {search->columns->of_role[first], search->columns->of_role[second]};
    if (!find_role(search, first) || !find_role(search, second)) return false;
    if (has_role(search->columns, first) && has_role(search->columns, second)) return true;
    *search = before;
    for (int column = 0; column < MAX_COLUMNS; column++)
        search->columns->makes_game[column] &= search->taken[column];
    search->columns->of_role[first] = known[0];
    search->columns->of_role[second] = known[1];
    return true;
}

// "move1", "move2" and so on, in the order of their numbers.
static void find_column_per_move(ColumnSearch *search) {
    int16_t by_number[MAX_COLUMNS];
    int count = 0;
    for (int number = 0; number < MAX_COLUMNS; number++) by_number[number] = NO_COLUMN;
    for (int column = 0; column < search->table->names.count; column++) {
        const PlainName name = plain_name(table_name(search->table, column));
        const int number = field_move_number(&name);
        if (search->taken[column] || number < 0 || number >= MAX_COLUMNS) continue;
        by_number[number] = (int16_t)column;
        count++;
    }
    for (int number = 0; count > 1 && number < MAX_COLUMNS; number++)
        if (by_number[number] != NO_COLUMN) give_role(search, by_number[number], FIELD_MOVES);
}

// Where no name helps, the moves are the one column that reads as games.
static bool find_moves_by_content(ColumnSearch *search) {
    int found = NO_COLUMN;
    for (int column = 0; column < search->table->names.count; column++) {
        const Sample sample = sample_column(search->table, column, search->rules);
        const bool is_only = search->table->names.count == 1 && sample.moves > 0;
        if (search->taken[column] || (2 * sample.games <= sample.filled && !is_only)) continue;
        if (found != NO_COLUMN) return refuse_tie(search, FIELD_MOVES, found, column);
        found = column;
    }
    if (found != NO_COLUMN) give_role(search, found, FIELD_MOVES);
    return true;
}

static bool has_cells(const Columns *columns) {
    return has_role(columns, FIELD_CELL) ||
           (has_role(columns, FIELD_ROW) && has_role(columns, FIELD_COL));
}

static bool has_moves_or_cells(const Columns *columns) {
    return has_role(columns, FIELD_MOVES) || has_cells(columns);
}

static bool find_moves(ColumnSearch *search) {
    const Columns *columns = search->columns;
    const bool is_half_named = has_role(columns, FIELD_ROW) || has_role(columns, FIELD_COL);
    if (has_moves_or_cells(columns)) return true;
    if (!is_half_named && !find_role(search, FIELD_MOVES)) return false;
    if (!is_half_named && !has_role(columns, FIELD_MOVES)) find_column_per_move(search);
    if (has_moves_or_cells(columns)) return true;
    if (!find_pair_of_roles(search, FIELD_ROW, FIELD_COL)) return false;
    if (!has_cells(columns) && !find_role(search, FIELD_CELL)) return false;
    // Under gravity a column alone is a move.
    if (!has_cells(columns) && rules_have_gravity(search->rules)) {
        if (has_role(columns, FIELD_COL))
            give_role(search, columns->of_role[FIELD_COL], FIELD_CELL);
        if (!find_role_as(search, FIELD_CELL, FIELD_COL, FIT_SURE)) return false;
    }
    if (has_cells(columns) || sample_has_boards(search->table, search->rules)) return true;
    return find_moves_by_content(search);
}

// With a row per move, an id that changes from each record to the next numbers the records, and
// not the games. With a row per game, a round holds many games.
static void find_game_key(ColumnSearch *search) {
    const Table *table = search->table;
    const bool is_row_per_move = search->columns->is_row_per_move;
    for (int column = 0; !search->settled[FIELD_GAME] && column < table->names.count; column++) {
        const PlainName name = plain_name(table_name(table, column));
        const int fit = field_fit(&name, FIELD_GAME);
        const bool is_id = field_is_game_id(table_name(table, column)) || (fit && is_row_per_move);
        if (search->taken[column] || !is_id) continue;
        if (is_row_per_move && fit != FIT_SURE &&
            sample_column(table, column, search->rules).all_differ)
            continue;
        give_role(search, column, FIELD_GAME);
    }
}

static bool movers_are_0_and_1(const Table *table, int column) {
    bool has_0 = false, has_1 = false;
    for (int record = 0; record < table_sample_size(table); record++) {
        int32_t number;
        if (!span_integer(table_field(table, record, column), &number)) continue;
        has_0 |= number == 0;
        has_1 |= number == 1;
    }
    return has_0 && has_1;
}

static bool find_roles_of_a_move(ColumnSearch *search) {
    Columns *columns = search->columns;
    if (!find_role(search, FIELD_ORDER) || !find_role(search, FIELD_MARK)) return false;
    if (!find_role(search, FIELD_MOVER)) return false;
    if (!has_role(columns, FIELD_MARK) && !find_role_as(search, FIELD_MOVER, FIELD_MARK, FIT_WEAK))
        return false;
    if (has_role(columns, FIELD_ORDER)) {
        const int order = columns->of_role[FIELD_ORDER];
        const PlainName name = plain_name(table_name(search->table, order));
        columns->order_is_per_game = !span_is_one_of(span_of(name.text), "seq sequence moveid") ||
                                     !sample_column(search->table, order, search->rules).all_differ;
    }
    columns->movers_from_zero = has_role(columns, FIELD_MOVER) &&
                                movers_are_0_and_1(search->table, columns->of_role[FIELD_MOVER]);
    return true;
}

static void survey_winners(const ColumnSearch *search) {
    Columns *columns = search->columns;
    const int column = columns->of_role[FIELD_WINNER];
    bool has_2 = false, has_other_number = false, has_player_a = false;
    if (column == NO_COLUMN) return;
    for (int record = 0; record < table_sample_size(search->table); record++) {
        const Span field = table_field(search->table, record, column);
        int32_t number;
        if (span_integer(field, &number)) {
            has_2 |= number == 2;
            has_other_number |= number != 1;
        }
        has_player_a |= span_is_one_of(field, "a");
        columns->winner_has_losses |= span_is_one_of(field, "l");
    }
    columns->winner_is_side = search->settled[FIELD_WINNER] ||
                              column_fit(search->table, column, FIELD_WINNER, false) == FIT_SURE ||
                              column_fit(search->table, column, FIELD_WINNER, true) == FIT_SURE;
    columns->winner_has_1_and_2 = columns->winner_is_side && (has_2 || !has_other_number);
    columns->winner_has_initials =
        columns->winner_is_side && !has_player_a && !columns->winner_has_losses;
}

typedef enum { KIND_TIC_TAC_TOE, KIND_CONNECT_FOUR, KIND_GOMOKU, KIND_RENJU, KIND_UNKNOWN } Kind;

// Arenas add a version, as in TicTacToe-v0-raw.
static Kind kind_spelled(Span name) {
    static const char *const spellings[] = {
        "tictactoe ttt ticktacktoe noughtsandcrosses naughtsandcrosses xsandos",
        "connect4 connectfour connectx c4 fourinarow 4inarow",
        "gomoku fiveinarow 5inarow gobang freestylegomoku standardgomoku", "renju"};
    PlainName plain = plain_name(name);
    for (char *at = plain.text; *at; at++)
        if (at[0] == 'v' && char_is_digit((Char)at[1])) at[0] = at[1] = 0;
    Kind kind = 0;
    while (kind < KIND_UNKNOWN && !span_is_one_of(span_of(plain.text), spellings[kind])) kind++;
    return kind;
}

bool is_known_kind(Span name) {
    Rules rules;
    Fault other;
    return kind_spelled(name) != KIND_UNKNOWN || rules_read(name, &rules, &other);
}

// The name of a game leaves its size open.
bool is_kind_of(Span name, Rules rules) {
    Rules named;
    Fault other;
    const Kind kind = kind_spelled(name);
    if (kind == KIND_UNKNOWN) return rules_read(name, &named, &other) && rules_equal(named, rules);
    if (rules_have_gravity(rules)) return kind == KIND_CONNECT_FOUR;
    if (rules_are_renju(rules)) return kind == KIND_RENJU;
    return kind == (rules.k < 5 ? KIND_TIC_TAC_TOE : KIND_GOMOKU);
}

// A column of labels such as "final" never names a game. One that does may do so late in the file.
static bool names_known_kind(const Table *table, int column) {
    Span last = span_of("");
    for (int record = 0; record < table_count(table); record++) {
        const Span field = table_field(table, record, column);
        const bool is_number = char_is_digit((Char)*field.at) && !span_count(field, "kn");
        if (!is_number && strcmp(field.at, last.at) != 0 && is_known_kind(field)) return true;
        last = field;
    }
    return false;
}

static void find_kind_of_game(ColumnSearch *search) {
    const Table *table = search->table;
    for (int column = 0; column < table->names.count; column++) {
        if (search->taken[column] || !column_fit(table, column, FIELD_KIND, false)) continue;
        if (!table->is_of_game_records && !names_known_kind(table, column)) continue;
        give_role(search, column, FIELD_KIND);
        return;
    }
}

static bool explain_no_moves(const ColumnSearch *search) {
    const Table *table = search->table;
    const Columns *columns = search->columns;
    Fault *fault = search->fault;
    if (sample_has_boards(table, search->rules)) {
        fault_write(fault, FAULT_INPUT, "the log has a board in each row, and no games");
        return FAIL_WITH_REMEDY(fault, "read those with ttt_board");
    }
    if (has_role(columns, FIELD_WINNER))
        return FAIL(fault, FAULT_INPUT,
                    "the log has results but no moves, so there is no game to store");
    fault_write(
        fault, FAULT_INPUT, "found no moves in the log, whose first column is %s",
        span_excerpt(table->has_header ? table_name(table, 0) : table_field(table, 0, 0)).text);
    return FAIL_WITH_REMEDY(fault, "name them in columns, as in '{\"moves\": \"NAME\"}',"
                                   " or with \"cell\", or \"row\" and \"col\"");
}

bool columns_find(const Table *table, const NamedColumns *named, Rules rules, Columns *columns,
                  Fault *fault) {
    ColumnSearch search = {.table = table, .rules = rules, .columns = columns, .fault = fault};
    *columns = (Columns){0};
    for (FieldRole role = 0; role < FIELD_ROLES; role++) columns->of_role[role] = NO_COLUMN;
    if (!take_named_columns(&search, named)) return false;
    if (!find_pair_of_roles(&search, FIELD_X_PLAYER, FIELD_O_PLAYER)) return false;
    if (!find_role(&search, FIELD_WINNER) || !find_moves(&search)) return false;
    if (!find_role_as(&search, FIELD_X_PLAYER, FIELD_X_PLAYER, FIT_LIKELY)) return false;
    if (!find_role_as(&search, FIELD_O_PLAYER, FIELD_O_PLAYER, FIT_LIKELY)) return false;
    if (!has_moves_or_cells(columns)) return explain_no_moves(&search);

    survey_winners(&search);
    find_kind_of_game(&search);
    if (!find_role(&search, FIELD_REASON) || !find_role(&search, FIELD_OPENING)) return false;
    columns->is_row_per_move = !has_role(columns, FIELD_MOVES);
    if (columns->is_row_per_move && !find_roles_of_a_move(&search)) return false;
    find_game_key(&search);
    const bool is_grouped = has_role(columns, FIELD_GAME) || has_role(columns, FIELD_ORDER);
    if (columns->is_row_per_move && !is_grouped && sample_has_boards(table, rules))
        return explain_no_moves(&search);
    return true;
}

ColumnList columns_with_role(const Columns *columns, FieldRole role) {
    if (role == FIELD_GAME) return columns->game;
    if (role == FIELD_MOVES) return columns->moves;
    return (ColumnList){has_role(columns, role), {(int16_t)columns->of_role[role]}};
}
