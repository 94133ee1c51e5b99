// Says which of a log's columns hold what: by the caller's word, by their usual names, and by a
// guess that confirmation.c puts to the test.
#include "log/log.h"

// ---- What a column holds, judged by the first records.

static inline int table_sample_size(const Table *table) {
    return table_count(table) < SAMPLED_RECORDS ? table_count(table) : SAMPLED_RECORDS;
}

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

typedef bool FieldTest(Span field, Rules rules);

// Of the sampled fields that are not empty.
static double share_of_fields(const Table *table, int column, Rules rules, FieldTest *test) {
    int filled = 0, passed = 0;
    for (int record = 0; record < table_sample_size(table); record++) {
        const Span field = table_field(table, record, column);
        filled += span_size(field) > 0;
        passed += span_size(field) > 0 && test(field, rules);
    }
    return filled > 0 ? (double)passed / filled : 0;
}

static bool is_number(Span field, Rules rules UNUSED) {
    return read_decimal(field, &(double){0}) && !span_count(field, ",");
}

static bool is_more_than_a_count(Span field, Rules rules UNUSED) {
    int32_t number;
    return !span_integer(field, &number) || number > MAX_CELLS;
}

static bool is_mark(Span field, Rules rules) {
    return !is_number(field, rules) && (side_spelled(field, &(Side){0}) || colour_spelled(field));
}

static bool is_a_name(Span field, Rules rules) {
    return !is_number(field, rules) && !is_mark(field, rules) && !colour_or_initial(field) &&
           !is_no_mover(field);
}

static bool is_reason(Span field, Rules rules UNUSED) {
    return reason_spelled(field) != REASON_UNKNOWN;
}
static bool is_nested(Span field, Rules rules UNUSED) {
    return *field.at == '{' || *field.at == '[';
}
static bool has_a_move(Span field, Rules rules) { return count_written_moves(field, rules) > 0; }

// Of several moves, and not one long number.
static bool is_written_game(Span field, Rules rules) {
    return count_written_moves(field, rules) > (is_number(field, rules) ? 4 : 1);
}

static bool all_fields_differ(const Table *table, int column) {
    Span seen[SAMPLED_RECORDS];
    for (int record = 0; record < table_sample_size(table); record++) {
        seen[record] = table_field(table, record, column);
        for (int i = 0; i < record && span_size(seen[record]) > 0; i++)
            if (span_equals(seen[i], seen[record])) return false;
    }
    return table_count(table) > 1;
}

// Which whole numbers a column has.
enum { HAS_0 = 1, HAS_1 = 2, HAS_2 = 4, HAS_OTHER_NUMBER = 8 };
static int survey_numbers(const Table *table, int column) {
    int seen = 0;
    for (int32_t record = 0, number; column != NO_COLUMN && record < table_sample_size(table);
         record++)
        if (span_integer(table_field(table, record, column), &number))
            seen |= number >= 0 && number <= 2 ? 1 << number : HAS_OTHER_NUMBER;
    return seen;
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
    PlainName plain = plain_name(name);
    for (int i = 0; i < named->count; i++)
        if (named->at[i].name.at && same_plain_name(name, named->at[i].name)) return true;
    for (FieldRole role = 0; role < FIELD_ROLES; role++)
        if (field_fit(&plain, role) && strlen(plain.text) > 1) return true;
    if (field_move_number(&plain) >= 0 && strlen(plain.text) > 3) return true;
    plain.text[strcspn(plain.text, "0123456789")] = 0; // as in cell_0, for a board's columns
    return field_fit(&plain, FIELD_CELL) == FIT_SURE;
}

bool is_wanted_path(Span path, Span json, const NamedColumns *named) {
    for (int i = 0; i < named->count; i++)
        if (named->at[i].name.at && same_plain_name(path, named->at[i].name)) return true;
    const PlainName plain = plain_name_in_path(path);
    for (FieldRole role = 0; role < FIELD_ROLES; role++) {
        const bool has_its_type = *json.at == '"' || (*json.at == '[' && role == FIELD_MOVES);
        if (has_its_type && field_may_be_nested(role) && field_fit(&plain, role)) return true;
    }
    return false;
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
    search->settled[FIELD_MARK] |= search->settled[FIELD_MOVER];
    search->settled[FIELD_RESULT] |= search->settled[FIELD_WINNER];
    return true;
}

// A name such as "turn" or "moves" means several things, so what the column holds must fit too.
static bool holds_role(const ColumnSearch *search, int column, FieldRole role) {
    const Table *table = search->table;
    const Rules rules = search->rules;
    switch (role) {
    case FIELD_ORDER: return share_of_fields(table, column, rules, is_number) > 0.5;
    case FIELD_MARK: return share_of_fields(table, column, rules, is_mark) > 0.5;
    case FIELD_MOVES: return share_of_fields(table, column, rules, is_more_than_a_count) >= 0.5;
    case FIELD_REASON: return share_of_fields(table, column, rules, is_reason) > 0;
    case FIELD_CELL: return true;
    default: return share_of_fields(table, column, rules, is_nested) == 0;
    }
}

static int column_fit(const Table *table, int column, FieldRole role, bool is_path) {
    Span name = table_name(table, column);
    const bool is_repeat = span_count(name, "#") == 1 && char_is_digit((Char)name.end[-1]);
    if (is_repeat) name = scan_field(&name, '#');
    const PlainName plain = is_path ? plain_name_in_path(name) : plain_name(name);
    return field_fit(&plain, role);
}

bool refuse_tie(const Table *table, FieldRole role, int first, int second, Fault *fault) {
    const Excerpt name = span_excerpt(table_name(table, first));
    fault_write(fault, FAULT_INPUT, "the columns %s and %s could both be %s", name.text,
                span_excerpt(table_name(table, second)).text, field_role_name(role));
    return FAIL_WITH_REMEDY(fault, "choose one in columns, as in '{\"%s\": \"%.*s\"}'",
                            field_role_name(role), (int)strlen(name.text) - 2, name.text + 1);
}

static bool give_role_by_name(ColumnSearch *search, FieldRole role, FieldRole named_as,
                              int least_fit, bool is_path) {
    if (search->settled[role] || has_role(search->columns, role)) return true;
    int best = NO_COLUMN, tied = NO_COLUMN, best_fit = least_fit;
    for (int column = 0; column < search->table->names.count; column++) {
        const int fit = column_fit(search->table, column, named_as, is_path);
        if (search->taken[column] || fit < best_fit || !holds_role(search, column, role)) continue;
        tied = best != NO_COLUMN && fit == best_fit ? column : NO_COLUMN;
        if (tied == NO_COLUMN) best = column;
        best_fit = fit;
    }
    if (tied != NO_COLUMN && role != FIELD_RESULT)
        return refuse_tie(search->table, role, best, tied, search->fault);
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

static bool has_free_column(const ColumnSearch *search, FieldRole role, int least_fit) {
    for (int column = 0; column < search->table->names.count; column++)
        if (!search->taken[column] && column_fit(search->table, column, role, false) >= least_fit)
            return true;
    return has_role(search->columns, role);
}

// A lone x or first is no player.
static bool find_players(ColumnSearch *search) {
    const bool has_both = has_free_column(search, FIELD_X_PLAYER, FIT_WEAK) &&
                          has_free_column(search, FIELD_O_PLAYER, FIT_WEAK);
    for (FieldRole role = FIELD_X_PLAYER; role <= FIELD_O_PLAYER; role++)
        if (!find_role_as(search, role, role, has_both ? FIT_WEAK : FIT_LIKELY)) return false;
    const int column = search->columns->of_role[FIELD_X_PLAYER];
    search->columns->players_are_seats = column != NO_COLUMN && !search->columns->colours[SIDE_X] &&
                                         !span_count(table_name(search->table, column), "x");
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

static bool has_cells(const Columns *columns) {
    return has_role(columns, FIELD_CELL) ||
           (has_role(columns, FIELD_ROW) && has_role(columns, FIELD_COL));
}

// A file that is only lists of moves needs no name for them.
static bool find_moves(ColumnSearch *search) {
    const Table *table = search->table;
    const Columns *columns = search->columns;
    const bool is_half_given = has_role(columns, FIELD_ROW) || has_role(columns, FIELD_COL);
    if (has_role(columns, FIELD_MOVES) || has_cells(columns)) return true;
    if (!is_half_given && !find_role_as(search, FIELD_MOVES, FIELD_MOVES, FIT_LIKELY)) return false;
    if (!is_half_given && !has_role(columns, FIELD_MOVES)) find_column_per_move(search);
    if (has_role(columns, FIELD_MOVES)) return true;
    const bool has_pair = has_free_column(search, FIELD_ROW, FIT_LIKELY) &&
                          has_free_column(search, FIELD_COL, FIT_LIKELY);
    if ((is_half_given || has_pair) &&
        (!find_role(search, FIELD_ROW) || !find_role(search, FIELD_COL)))
        return false;
    if (!has_cells(columns) && !find_role_as(search, FIELD_CELL, FIELD_CELL, FIT_LIKELY))
        return false;
    // Under gravity a column alone is a move.
    if (!has_cells(columns) && rules_have_gravity(search->rules)) {
        if (has_role(columns, FIELD_COL))
            give_role(search, columns->of_role[FIELD_COL], FIELD_CELL);
        if (!find_role_as(search, FIELD_CELL, FIELD_COL, FIT_SURE)) return false;
    }
    if (table->names.count == 1 && !search->taken[0] && !sample_has_boards(table, search->rules) &&
        share_of_fields(table, 0, search->rules, has_a_move) > 0)
        give_role(search, 0, FIELD_MOVES);
    return true;
}

// A row's guess brings its column along.
int list_guesses(const Table *table, const Columns *columns, Rules rules,
                 Guess guesses[MOST_GUESSES]) {
    int count = 0;
    for (int column = 0; column < table->names.count && count < MOST_GUESSES; column++) {
        const bool is_game = column_fit(table, column, FIELD_MOVES, false) == FIT_WEAK ||
                             share_of_fields(table, column, rules, is_written_game) > 0.5;
        const FieldRole role = column_fit(table, column, FIELD_ROW, false)    ? FIELD_ROW
                               : column_fit(table, column, FIELD_CELL, false) ? FIELD_CELL
                                                                              : FIELD_MOVES;
        if (!columns->makes_game[column] && (role != FIELD_MOVES || is_game))
            guesses[count++] = (Guess){role, column, NO_ID};
    }
    return count;
}

// With a row per move, an id that changes from each record to the next numbers the records, and
// not the games. With a row per game, the key only serves to know the game again.
static void find_game_key(ColumnSearch *search, int id_left_out) {
    const Table *table = search->table;
    Columns *columns = search->columns;
    for (int column = 0; !search->settled[FIELD_GAME] && column < table->names.count; column++) {
        const int fit = column_fit(table, column, FIELD_GAME, false);
        const bool is_id =
            field_is_game_id(table_name(table, column)) || (fit && columns->is_row_per_move);
        if (search->taken[column] || !is_id || !holds_role(search, column, FIELD_GAME)) continue;
        if (columns->is_row_per_move && fit != FIT_SURE && all_fields_differ(table, column))
            continue;
        if (columns->is_row_per_move && !fit) {
            const int number = columns->unlisted_ids.count++;
            columns->unlisted_ids.at[number] = (int16_t)column;
            if (id_left_out == number || id_left_out == ALL_IDS) continue;
        }
        give_role(search, column, FIELD_GAME);
    }
}

static bool find_roles_of_a_move(ColumnSearch *search) {
    const Table *table = search->table;
    Columns *columns = search->columns;
    if (!find_role(search, FIELD_ORDER) || !find_role(search, FIELD_MARK)) return false;
    if (!find_role(search, FIELD_MOVER) || !find_role(search, FIELD_LEGAL)) return false;
    if (!has_role(columns, FIELD_MARK) && !find_role_as(search, FIELD_MOVER, FIELD_MARK, FIT_WEAK))
        return false;
    if (has_role(columns, FIELD_ORDER)) {
        const int order = columns->of_role[FIELD_ORDER];
        const PlainName name = plain_name(table_name(table, order));
        columns->order_is_per_game = !span_is_one_of(span_of(name.text), "seq sequence moveid") ||
                                     !all_fields_differ(table, order);
    }
    const int sides = columns->of_role[has_role(columns, FIELD_MARK) ? FIELD_MARK : FIELD_MOVER];
    columns->movers_from_zero = (~survey_numbers(table, sides) & (HAS_0 | HAS_1)) == 0;
    columns->movers_are_names =
        sides != NO_COLUMN && share_of_fields(table, sides, search->rules, is_a_name) > 0;
    return true;
}

// Without moves, nothing would show that a 1 beside a 0 is not the second player, or a score.
static void survey_winners(const ColumnSearch *search) {
    Columns *columns = search->columns;
    const int column = columns->of_role[FIELD_WINNER],
              numbers = survey_numbers(search->table, column);
    bool has_player_a = false;
    if (column == NO_COLUMN) return;
    for (int record = 0; record < table_sample_size(search->table); record++) {
        const Span field = table_field(search->table, record, column);
        has_player_a |= span_is_one_of(field, "a");
        columns->winner_has_losses |= span_is_one_of(field, "l");
    }
    columns->winner_is_named = search->settled[FIELD_WINNER];
    columns->winner_is_side = columns->winner_is_named ||
                              column_fit(search->table, column, FIELD_WINNER, false) == FIT_SURE ||
                              column_fit(search->table, column, FIELD_WINNER, true) == FIT_SURE;
    const bool has_1_and_2 = has_moves(columns) ? numbers & HAS_2 || (numbers | HAS_1) == HAS_1
                                                : (numbers | HAS_1) == (HAS_1 | HAS_2);
    columns->winner_has_1_and_2 = columns->winner_is_side && has_1_and_2;
    columns->winner_has_initials =
        columns->winner_is_side && !has_player_a && !columns->winner_has_losses;
}

// ---- A column that names the game.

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

static Kind kind_of_rules(Rules rules) {
    if (rules_have_gravity(rules)) return KIND_CONNECT_FOUR;
    if (rules_are_renju(rules)) return KIND_RENJU;
    return rules.k < 5 ? KIND_TIC_TAC_TOE : KIND_GOMOKU;
}

bool are_of_one_kind(Rules a, Rules b) { return kind_of_rules(a) == kind_of_rules(b); }

static bool read_rules_of_kind(Span name, Rules *rules) {
    static const char *const usual_rules[] = {"3x3k3", "connect4", "gomoku", "renju"};
    const Kind kind = kind_spelled(name);
    Fault other;
    return rules_read(kind == KIND_UNKNOWN ? name : span_of(usual_rules[kind]), rules, &other);
}

bool is_known_kind(Span name) { return read_rules_of_kind(name, &(Rules){0}); }

// The name of a game leaves its size open.
bool is_kind_of(Span name, Rules rules) {
    Rules named;
    const Kind kind = kind_spelled(name);
    if (kind != KIND_UNKNOWN) return kind == kind_of_rules(rules);
    return read_rules_of_kind(name, &named) && rules_equal(named, rules);
}

// How many different games that ttt knows the column names, up to two. It may do so late in the
// file.
static int count_known_kinds(const Table *table, int column, Rules *first) {
    Span last = span_of("");
    int count = 0;
    for (int record = 0; record < table_count(table) && count < 2; record++) {
        const Span field = table_field(table, record, column);
        const bool is_id = char_is_digit((Char)*field.at) && !span_count(field, "kn");
        Rules rules;
        if (!is_id && strcmp(field.at, last.at) != 0 && read_rules_of_kind(field, &rules) &&
            (count == 0 || !rules_equal(rules, *first)) && count++ == 0)
            *first = rules;
        last = field;
    }
    return count;
}

// A column of labels such as "final" never names a game.
static int find_kind_column(const Table *table, int *kinds, Rules *first) {
    for (int column = 0; column < table->names.count; column++) {
        const int fit = column_fit(table, column, FIELD_KIND, false);
        *kinds = fit ? count_known_kinds(table, column, first) : 0;
        if (*kinds > 0 || (fit && table->states_kind)) return column;
    }
    return NO_COLUMN;
}

void find_stated_rules(const Table *table, Rules *rules) {
    Rules stated;
    int kinds;
    if (find_kind_column(table, &kinds, &stated) != NO_COLUMN && kinds == 1) *rules = stated;
}

bool columns_find(const Table *table, const NamedColumns *named, Rules rules, Guess guess,
                  Columns *columns, Fault *fault) {
    ColumnSearch search = {.table = table, .rules = rules, .columns = columns, .fault = fault};
    *columns = (Columns){0};
    for (FieldRole role = 0; role < FIELD_ROLES; role++) columns->of_role[role] = NO_COLUMN;
    if (!take_named_columns(&search, named)) return false;
    if (guess.column != NO_COLUMN) give_role(&search, guess.column, guess.role);
    if (!find_players(&search) || !find_role(&search, FIELD_WINNER) || !find_moves(&search))
        return false;
    columns->is_row_per_move = !has_role(columns, FIELD_MOVES) && has_cells(columns);

    const int kind =
        search.settled[FIELD_KIND] ? NO_COLUMN : find_kind_column(table, &(int){0}, &(Rules){0});
    if (kind != NO_COLUMN && !search.taken[kind]) give_role(&search, kind, FIELD_KIND);
    if (!find_role(&search, FIELD_RESULT) || !find_role(&search, FIELD_OPENER)) return false;
    if (!find_role(&search, FIELD_REASON) || !find_role(&search, FIELD_OPENING)) return false;
    if (columns->is_row_per_move && !find_roles_of_a_move(&search)) return false;
    survey_winners(&search);
    columns->opener_from_zero = survey_numbers(table, columns->of_role[FIELD_OPENER]) & HAS_0;
    find_game_key(&search, guess.id_left_out);
    const bool is_grouped = has_role(columns, FIELD_GAME) || has_role(columns, FIELD_ORDER);
    if (columns->is_row_per_move && !is_grouped && sample_has_boards(table, rules))
        columns->is_row_per_move = false;
    return true;
}

// ---- A log without moves.

static bool has_column_like(const Table *table, const char *words) {
    for (int column = 0; column < table->names.count; column++) {
        const PlainName name = plain_name(table_name(table, column));
        if (name_contains(&name, words)) return true;
    }
    return false;
}

// Rows that repeat a game's id, players and result, or that are numbered as moves, are its moves.
static bool has_row_per_move(const Table *table, const Columns *columns) {
    static const FieldRole roles[] = {FIELD_GAME, FIELD_X_PLAYER, FIELD_O_PLAYER, FIELD_WINNER};
    int repeats = 0;
    for (int column = 0; column < table->names.count; column++)
        if (column_fit(table, column, FIELD_ORDER, false) == FIT_SURE) return true;
    for (int record = 1; has_role(columns, FIELD_GAME) && record < table_sample_size(table);
         record++) {
        bool is_repeat = true;
        for (int i = 0; i < COUNT(roles); i++)
            is_repeat &= span_equals(table_field(table, record, columns->of_role[roles[i]]),
                                     table_field(table, record - 1, columns->of_role[roles[i]]));
        repeats += is_repeat && columns->game.count == 1;
    }
    return 2 * repeats > table_sample_size(table);
}

bool check_has_results(const Log *log, Fault *fault) {
    const Table *table = &log->table;
    const Columns *columns = &log->columns;
    const bool has_players = has_role(columns, FIELD_X_PLAYER) && has_role(columns, FIELD_O_PLAYER);
    const bool has_results = has_role(columns, FIELD_WINNER);
    if (!columns->winner_is_named && has_column_like(table, "wins losses winrate")) {
        fault_write(fault, FAULT_INPUT, "the log has totals, and no row for each game");
        return FAIL_WITH_REMEDY(fault, "make such rows " SEE_OTHER_SHAPES);
    }
    if (has_players && has_results && !has_row_per_move(table, columns)) return true;
    if (sample_has_boards(table, log->settings.rules)) {
        fault_write(fault, FAULT_INPUT, "the log has a board in each row, and no games");
        return FAIL_WITH_REMEDY(fault, "read those with ttt_board");
    }
    if (has_results && !has_players)
        fault_write(fault, FAULT_INPUT,
                    "the log has results without moves, and does not name both players");
    else
        fault_write(
            fault, FAULT_INPUT, "found no moves in the log, whose first column is %s",
            span_excerpt(table->has_header ? table_name(table, 0) : table_field(table, 0, 0)).text);
    if (log->unconfirmed_count > 0)
        fault_add(fault, ". The games do not confirm %s as %s",
                  span_excerpt(table_name(table, log->unconfirmed[0].column)).text,
                  field_role_name(log->unconfirmed[0].role));
    return FAIL_WITH_REMEDY(
        fault,
        "name the columns, as in '{\"moves\": \"NAME\"}', or reshape the log " SEE_OTHER_SHAPES);
}

ColumnList columns_with_role(const Columns *columns, FieldRole role) {
    if (role == FIELD_GAME) return columns->game;
    if (role == FIELD_MOVES) return columns->moves;
    return (ColumnList){has_role(columns, role), {(int16_t)columns->of_role[role]}};
}
