// Says which of a log's columns hold what: by the caller's word, by their usual names, and by a
// guess that confirmation.c puts to the test.
#include "log/log.h"

// ---- What a column holds, judged by the first records.

enum { SAMPLED_RECORDS = 200, LONGEST_SAMPLED_FIELD = 64 * 1024 };

static int sample_size(const Table *table) {
    return table_count(table) < SAMPLED_RECORDS ? table_count(table) : SAMPLED_RECORDS;
}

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

typedef bool FieldTest(Span field, Rules rules);

// Of the sampled fields that are not empty.
static double share_of_fields(const Log *log, int column, FieldTest *test) {
    int filled = 0, passed = 0;
    for (int record = 0; column != NO_COLUMN && record < sample_size(&log->table); record++) {
        const Span field = table_field(&log->table, record, column);
        filled += span_size(field) > 0;
        passed += span_size(field) > 0 && test(field, log->settings.rules);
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

static bool is_reason(Span field, Rules rules UNUSED) { return reason_spelled(field); }
static bool is_nested(Span field, Rules rules UNUSED) { return strchr("{[", *field.at); }
static bool has_a_move(Span field, Rules rules) { return count_written_moves(field, rules) > 0; }

// Of several moves, and not one long number.
static bool is_written_game(Span field, Rules rules) {
    return count_written_moves(field, rules) > (is_number(field, rules) ? 4 : 1);
}

static bool all_fields_differ(const Table *table, int column) {
    Span seen[SAMPLED_RECORDS];
    for (int record = 0; record < sample_size(table); record++) {
        seen[record] = table_field(table, record, column);
        for (int i = 0; i < record && span_size(seen[record]) > 0; i++)
            if (span_equals(seen[i], seen[record])) return false;
    }
    return table_count(table) > 1;
}

// Which of a few short values a column has.
enum { HAS_0 = 1, HAS_1 = 2, HAS_2 = 4, HAS_OTHER_NUMBER = 8, HAS_A = 16, HAS_L = 32 };

static int survey_values(const Log *log, FieldRole role) {
    int seen = 0;
    for (int32_t record = 0, number;
         has_role(&log->columns, role) && record < sample_size(&log->table); record++) {
        const Span field = table_field(&log->table, record, log->columns.of_role[role]);
        if (span_integer(field, &number))
            seen |= number >= 0 && number <= 2 ? 1 << number : HAS_OTHER_NUMBER;
        seen |= span_is_one_of(field, "a") ? HAS_A : span_is_one_of(field, "l") ? HAS_L : 0;
    }
    return seen;
}

// In the first of these fields, or in all nine.
static bool has_board(const Span cells[CELLS_3X3], bool has_nine, Rules rules) {
    Board board;
    Fault fault;
    if (span_size(*cells) >= CELLS_3X3 && span_size(*cells) < 2048 &&
        (board_read(*cells, NULL, &board, &fault) ||
         board_read_as(*cells, rules, NULL, BOARD_TOP_DOWN, &board, &fault)))
        return true;
    return has_nine && board_read_cells(cells, RULES_3X3, NULL, &board, &fault) &&
           board_free_count(&board) < CELLS_3X3;
}

static bool sample_has_boards(const Log *log) {
    enum { RECORDS = 20 };
    const int columns = log->table.names.count;
    int records = 0, boards = 0;
    for (; records < RECORDS && records < table_count(&log->table); records++) {
        Span fields[MAX_COLUMNS];
        int i = 0;
        table_fields(&log->table, records, 0, columns, fields);
        while (i < columns && !has_board(fields + i, i + CELLS_3X3 <= columns, log->settings.rules))
            i++;
        boards += i < columns;
    }
    return 2 * boards >= records;
}

// ---- What a column's name says.

static bool same_plain_name(Span a, Span b) {
    const PlainName first = plain_name(a), second = plain_name(b);
    return *first.text && strcmp(first.text, second.text) == 0;
}

static bool is_named_by_caller(Span name, const NamedColumns *named) {
    for (int i = 0; i < named->count; i++)
        if (same_plain_name(name, named->at[i].name)) return true;
    return false;
}

bool is_column_name(Span name, const NamedColumns *named) {
    if (span_size(name) > sizeof(PlainName) || span_count(name, ",;|\t")) return false;
    PlainName plain = plain_name(name);
    for (FieldRole role = 0; role < FIELD_ROLES; role++)
        if (field_fit(&plain, role) && strlen(plain.text) > 1) return true;
    if (field_move_number(&plain) >= 0 && strlen(plain.text) > 3) return true;
    plain.text[strcspn(plain.text, "0123456789")] = 0; // as in cell_0, for a board's columns
    return field_fit(&plain, FIELD_CELL) == FIT_SURE || is_named_by_caller(name, named);
}

// Only these roles are looked for in nested objects.
static bool may_be_nested(FieldRole role) {
    return role == FIELD_X_PLAYER || role == FIELD_O_PLAYER || role == FIELD_WINNER ||
           role == FIELD_MOVES;
}

bool is_wanted_path(Span path, Span json, const NamedColumns *named) {
    const PlainName plain = plain_name_in_path(path);
    for (FieldRole role = 0; role < FIELD_ROLES; role++) {
        const bool has_its_type = *json.at == '"' || (*json.at == '[' && role == FIELD_MOVES);
        if (has_its_type && may_be_nested(role) && field_fit(&plain, role)) return true;
    }
    return is_named_by_caller(path, named);
}

// A repeated name, such as move#7, fits as the first does.
static int column_fit(const Table *table, int column, FieldRole role) {
    Span name = table_name(table, column);
    if (span_count(name, "#") == 1 && char_is_digit((Char)name.end[-1]))
        name = scan_field(&name, '#');
    const PlainName plain = plain_name(name);
    return field_fit(&plain, role);
}

static int path_fit(const Table *table, int column, FieldRole role) {
    const PlainName plain = plain_name_in_path(table_name(table, column));
    return may_be_nested(role) ? field_fit(&plain, role) : 0;
}

// ---- A column that names the game.

const char *kind_of_rules(Rules rules) {
    if (rules_have_gravity(rules)) return "connect4";
    return rules_are_renju(rules) ? "renju" : rules.k < 5 ? "3x3k3" : "gomoku";
}

// NULL for any other name. Arenas add a version, as in TicTacToe-v0-raw.
static const char *kind_spelled(Span name) {
    static const char *const kinds[][2] = {
        {"3x3k3", "tictactoe ttt ticktacktoe noughtsandcrosses naughtsandcrosses xsandos"},
        {"connect4", "connect4 connectfour connectx c4 fourinarow 4inarow"},
        {"gomoku", "gomoku fiveinarow 5inarow gobang freestylegomoku standardgomoku"},
        {"renju", "renju"}};
    PlainName plain = plain_name(name);
    for (char *at = plain.text; *at; at++)
        if (at[0] == 'v' && char_is_digit((Char)at[1])) at[0] = at[1] = 0;
    for (int i = 0; i < COUNT(kinds); i++)
        if (span_is_one_of(span_of(plain.text), kinds[i][1])) return kinds[i][0];
    return NULL;
}

Rules rules_of_kind(Span name) {
    const char *kind = kind_spelled(name);
    Rules rules;
    return rules_read(kind ? span_of(kind) : name, &rules, &(Fault){0}) ? rules : (Rules){0};
}

// The name of a game leaves its size open.
bool is_kind_of(Span name, Rules rules) {
    const char *kind = kind_spelled(name);
    return kind ? strcmp(kind, kind_of_rules(rules)) == 0 : rules_equal(rules_of_kind(name), rules);
}

// The name may come late in the file. A column of labels such as "final" never has one.
int find_kind_column(const Table *table, Rules *rules) {
    for (int column = 0; column < table->names.count; column++) {
        if (!column_fit(table, column, FIELD_KIND)) continue;
        Rules first = {0};
        Span last = span_of("");
        for (int record = 0; record < table_count(table); record++) {
            const Span field = table_field(table, record, column);
            const bool is_id = char_is_digit((Char)*field.at) && !span_count(field, "kn");
            const Rules named = is_id || same_bytes(field, last) ? first : rules_of_kind(field);
            if (first.k == 0) first = named;
            if (named.k > 0 && !rules_equal(named, first)) return column;
            last = field;
        }
        if (first.k > 0) *rules = first;
        if (first.k > 0 || table->states_kind) return column;
    }
    return NO_COLUMN;
}

// ---- Giving each role its column.

typedef struct {
    const Log *log;
    const Table *table;
    Columns *columns;
    Fault *fault;
    bool failed;               // so no more is looked for
    bool settled[FIELD_ROLES]; // by the user
    bool taken[MAX_COLUMNS];
} ColumnSearch;

static void give_role(ColumnSearch *search, int column, FieldRole role) {
    Columns *columns = search->columns;
    ColumnList *list = role == FIELD_GAME ? &columns->game : &columns->moves;
    if (column == NO_COLUMN) return;
    if (role == FIELD_GAME || role == FIELD_MOVES) list->at[list->count++] = (int16_t)column;
    if (!has_role(columns, role)) columns->of_role[role] = column;
    if (role == FIELD_X_PLAYER || role == FIELD_O_PLAYER)
        columns->sides.colours[role - FIELD_X_PLAYER] =
            colour_spelled(table_name(search->table, column));
    if (column >= columns->used) columns->used = column + 1;
    columns->makes_game[column] = role != FIELD_GAME;
    search->taken[column] = true;
}

static bool take_named_column(ColumnSearch *search, FieldRole role, Span name) {
    if (search->settled[role] && role != FIELD_GAME && role != FIELD_MOVES)
        return FAIL_INPUT(search->fault, "columns: %s takes one name", field_role_name(role));
    search->settled[role] = true;
    int found = key_set_find(&search->table->names, name);
    for (int column = 0; found == NO_COLUMN && column < search->table->names.count; column++)
        if (same_plain_name(table_name(search->table, column), name)) found = column;
    give_role(search, found, role);
    return !name.at || found != NO_COLUMN ||
           FAIL_INPUT(search->fault, "columns: the log has no column %s", EXCERPT(name));
}

// A name such as "turn" or "moves" means several things, so what the column holds must fit too.
static bool holds_role(const Log *log, int column, FieldRole role) {
    switch (role) {
    case FIELD_ORDER: return share_of_fields(log, column, is_number) > 0.5;
    case FIELD_MARK: return share_of_fields(log, column, is_mark) > 0.5;
    case FIELD_MOVES: return share_of_fields(log, column, is_more_than_a_count) >= 0.5;
    case FIELD_REASON: return share_of_fields(log, column, is_reason) > 0;
    default: return role == FIELD_CELL || share_of_fields(log, column, is_nested) == 0;
    }
}

bool refuse_tie(const Table *table, FieldRole role, int first, int second, Fault *fault) {
    const Excerpt name = span_excerpt(table_name(table, first));
    fault_write(fault, FAULT_INPUT, "the columns %s and %s could both be %s", name.text,
                EXCERPT(table_name(table, second)), field_role_name(role));
    return FAIL_WITH_REMEDY(fault, "choose one in columns, as in '{\"%s\": \"%.*s\"}'",
                            field_role_name(role), (int)strlen(name.text) - 2, name.text + 1);
}

// Gives the role to the free column that best has one of the usual names of `named_as`. A path
// counts only where no plain name does.
static void find_role_as(ColumnSearch *search, FieldRole role, FieldRole named_as, int least_fit) {
    if (search->failed || search->settled[role] || has_role(search->columns, role)) return;
    int best = NO_COLUMN, tied = NO_COLUMN, best_fit = least_fit;
    for (int column = 0; column < search->table->names.count; column++) {
        const int plain_fit = column_fit(search->table, column, named_as);
        const int fit = plain_fit >= least_fit ? FIT_SURE + plain_fit
                                               : path_fit(search->table, column, named_as);
        if (search->taken[column] || fit < best_fit || !holds_role(search->log, column, role))
            continue;
        tied = best != NO_COLUMN && fit == best_fit ? column : NO_COLUMN;
        if (tied == NO_COLUMN) best = column;
        best_fit = fit;
    }
    if (tied != NO_COLUMN && role != FIELD_RESULT)
        search->failed = !refuse_tie(search->table, role, best, tied, search->fault);
    give_role(search, best, role);
}

static void find_role(ColumnSearch *search, FieldRole role) {
    find_role_as(search, role, role, FIT_WEAK);
}

// Whether this role and the next, such as row and col, each have a column or could get one.
static bool has_pair(const ColumnSearch *search, FieldRole first, int least_fit) {
    bool fits[2] = {has_role(search->columns, first), has_role(search->columns, first + 1)};
    for (int column = 0; column < search->table->names.count; column++)
        for (FieldRole i = 0; i < 2 && !search->taken[column]; i++)
            fits[i] |= column_fit(search->table, column, first + i) >= least_fit;
    return fits[0] && fits[1];
}

// A lone x or first is no player.
static void find_players(ColumnSearch *search) {
    const int least_fit = has_pair(search, FIELD_X_PLAYER, FIT_WEAK) ? FIT_WEAK : FIT_LIKELY;
    find_role_as(search, FIELD_X_PLAYER, FIELD_X_PLAYER, least_fit);
    find_role_as(search, FIELD_O_PLAYER, FIELD_O_PLAYER, least_fit);
    const int column = search->columns->of_role[FIELD_X_PLAYER];
    search->columns->players_are_seats = column != NO_COLUMN &&
                                         !search->columns->sides.colours[SIDE_X] &&
                                         !span_count(table_name(search->table, column), "x");
}

// "move1", "move2" and so on, in the order of their numbers.
static void find_column_per_move(ColumnSearch *search) {
    int16_t after_number[MAX_COLUMNS] = {0}; // the column's own, plus 1
    int count = 0;
    for (int column = 0; column < search->table->names.count; column++) {
        const PlainName name = plain_name(table_name(search->table, column));
        const int number = field_move_number(&name);
        if (search->taken[column] || number < 0 || number >= MAX_COLUMNS) continue;
        after_number[number] = (int16_t)(column + 1);
        count++;
    }
    for (int number = 0; count > 1 && number < MAX_COLUMNS; number++)
        give_role(search, after_number[number] - 1, FIELD_MOVES);
}

static bool has_cells(const Columns *columns) {
    return has_role(columns, FIELD_CELL) ||
           (has_role(columns, FIELD_ROW) && has_role(columns, FIELD_COL));
}

static void find_moves(ColumnSearch *search) {
    const Log *log = search->log;
    const Columns *columns = search->columns;
    const bool is_half_given = has_role(columns, FIELD_ROW) || has_role(columns, FIELD_COL);
    if (has_cells(columns)) return;
    if (!is_half_given) find_role_as(search, FIELD_MOVES, FIELD_MOVES, FIT_LIKELY);
    if (!is_half_given && !has_role(columns, FIELD_MOVES)) find_column_per_move(search);
    if (has_role(columns, FIELD_MOVES)) return;
    if (is_half_given || has_pair(search, FIELD_ROW, FIT_LIKELY)) {
        find_role(search, FIELD_ROW);
        find_role(search, FIELD_COL);
    }
    if (!has_cells(columns)) find_role_as(search, FIELD_CELL, FIELD_CELL, FIT_LIKELY);
    if (!has_cells(columns) &&
        rules_have_gravity(log->settings.rules)) { // a column alone is a move
        give_role(search, columns->of_role[FIELD_COL], FIELD_CELL);
        find_role_as(search, FIELD_CELL, FIELD_COL, FIT_SURE);
    }
    // A file that is only lists of moves needs no name for them.
    if (log->table.names.count == 1 && !search->taken[0] && !sample_has_boards(log) &&
        share_of_fields(log, 0, has_a_move) > 0)
        give_role(search, 0, FIELD_MOVES);
}

// With a row per move, an id that changes from each record to the next numbers the records, and
// not the games. With a row per game, the key only serves to know the game again.
static void find_game_key(ColumnSearch *search, int id_left_out) {
    const Table *table = search->table;
    Columns *columns = search->columns;
    for (int column = 0; !search->settled[FIELD_GAME] && column < table->names.count; column++) {
        const int fit = column_fit(table, column, FIELD_GAME);
        const bool is_id =
            field_is_game_id(table_name(table, column)) || (fit && columns->is_row_per_move);
        if (search->taken[column] || !is_id || !holds_role(search->log, column, FIELD_GAME))
            continue;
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

static void find_roles_of_a_move(ColumnSearch *search) {
    static const FieldRole roles[] = {FIELD_ORDER, FIELD_MARK, FIELD_MOVER, FIELD_LEGAL};
    Columns *columns = search->columns;
    for (int i = 0; i < COUNT(roles); i++) find_role(search, roles[i]);
    if (!has_role(columns, FIELD_MARK)) find_role_as(search, FIELD_MOVER, FIELD_MARK, FIT_WEAK);
    const int order = columns->of_role[FIELD_ORDER];
    if (order != NO_COLUMN) {
        const PlainName name = plain_name(table_name(search->table, order));
        columns->order_is_per_game = !span_is_one_of(span_of(name.text), "seq sequence moveid") ||
                                     !all_fields_differ(search->table, order);
    }
    const FieldRole sides = has_role(columns, FIELD_MARK) ? FIELD_MARK : FIELD_MOVER;
    columns->movers_from_zero = (~survey_values(search->log, sides) & (HAS_0 | HAS_1)) == 0;
    columns->movers_are_names =
        share_of_fields(search->log, columns->of_role[sides], is_a_name) > 0;
}

// A winner may be a number or a colour's initial, unless other values put that in doubt. Without
// moves, nothing would show that a 1 beside a 0 is not the second player, or a score.
static void survey_winners(const ColumnSearch *search) {
    Columns *columns = search->columns;
    const int column = columns->of_role[FIELD_WINNER],
              seen = survey_values(search->log, FIELD_WINNER);
    const int others = seen & (HAS_0 | HAS_2 | HAS_OTHER_NUMBER);
    const bool has_1_and_2 = has_moves(columns) ? others & HAS_2 || !others : others == HAS_2;
    if (column == NO_COLUMN) return;
    columns->winner_is_named = search->settled[FIELD_WINNER];
    columns->winner_is_side = columns->winner_is_named ||
                              column_fit(search->table, column, FIELD_WINNER) == FIT_SURE ||
                              path_fit(search->table, column, FIELD_WINNER) == FIT_SURE;
    columns->sides.may_be_score = seen & HAS_L;
    columns->sides.takes_initials = columns->winner_is_side && !(seen & (HAS_A | HAS_L));
    if (columns->winner_is_side && (has_1_and_2 || columns->movers_from_zero))
        number_sides(&columns->sides, columns->movers_from_zero);
}

bool columns_find(Log *log, Guess guess, Fault *fault) {
    static const FieldRole details[] = {FIELD_RESULT, FIELD_OPENER, FIELD_REASON, FIELD_OPENING};
    Columns *columns = &log->columns;
    ColumnSearch search = {log, &log->table, columns, .fault = fault};
    *columns = (Columns){0};
    for (FieldRole role = 0; role < FIELD_ROLES; role++) columns->of_role[role] = NO_COLUMN;
    for (int i = 0; i < log->named.count; i++)
        if (!take_named_column(&search, log->named.at[i].role, log->named.at[i].name)) return false;
    search.settled[FIELD_MARK] |= search.settled[FIELD_MOVER];
    search.settled[FIELD_RESULT] |= search.settled[FIELD_WINNER];
    give_role(&search, guess.column, guess.role);
    find_players(&search);
    find_role(&search, FIELD_WINNER);
    find_moves(&search);
    columns->is_row_per_move = !has_role(columns, FIELD_MOVES) && has_cells(columns);
    const int kind =
        search.settled[FIELD_KIND] ? NO_COLUMN : find_kind_column(&log->table, &(Rules){0});
    if (kind != NO_COLUMN && !search.taken[kind]) give_role(&search, kind, FIELD_KIND);
    for (int i = 0; i < COUNT(details); i++) find_role(&search, details[i]);
    if (columns->is_row_per_move) find_roles_of_a_move(&search);
    survey_winners(&search);
    columns->opener_from_zero = survey_values(log, FIELD_OPENER) & HAS_0;
    find_game_key(&search, guess.id_left_out);
    const bool is_grouped = has_role(columns, FIELD_GAME) || has_role(columns, FIELD_ORDER);
    if (columns->is_row_per_move && !is_grouped && sample_has_boards(log))
        columns->is_row_per_move = false;
    return !search.failed && group_records(log, fault);
}

ColumnList columns_with_role(const Columns *columns, FieldRole role) {
    if (role == FIELD_GAME || role == FIELD_MOVES)
        return role == FIELD_GAME ? columns->game : columns->moves;
    return (ColumnList){has_role(columns, role), {(int16_t)columns->of_role[role]}};
}

// ---- A log whose moves have no usual name, or that has none.

// A row's guess brings its column along.
int list_guesses(const Log *log, Guess guesses[MOST_GUESSES]) {
    const Table *table = &log->table;
    int count = 0;
    for (int column = 0; column < table->names.count && count < MOST_GUESSES; column++) {
        Guess guess = {FIELD_MOVES, column, NO_ID};
        if (column_fit(table, column, FIELD_CELL)) guess.role = FIELD_CELL;
        if (column_fit(table, column, FIELD_ROW)) guess.role = FIELD_ROW;
        const bool may_fit = guess.role != FIELD_MOVES ||
                             column_fit(table, column, FIELD_MOVES) == FIT_WEAK ||
                             share_of_fields(log, column, is_written_game) > 0.5;
        if (may_fit && !log->columns.makes_game[column]) guesses[count++] = guess;
    }
    return count;
}

// Rows that repeat a game's id, players and result are its moves.
static bool rows_repeat(const Table *table, const Columns *columns) {
    static const FieldRole roles[] = {FIELD_GAME, FIELD_X_PLAYER, FIELD_O_PLAYER, FIELD_WINNER};
    int repeats = 0;
    for (int record = 1; columns->game.count == 1 && record < sample_size(table); record++) {
        bool is_repeat = true;
        for (int i = 0; i < COUNT(roles); i++)
            is_repeat &= span_equals(table_field(table, record, columns->of_role[roles[i]]),
                                     table_field(table, record - 1, columns->of_role[roles[i]]));
        repeats += is_repeat;
    }
    return 2 * repeats > sample_size(table);
}

bool check_has_results(const Log *log, Fault *fault) {
    const Table *table = &log->table;
    const Columns *columns = &log->columns;
    const bool has_players = has_role(columns, FIELD_X_PLAYER) && has_role(columns, FIELD_O_PLAYER);
    const bool has_results = has_role(columns, FIELD_WINNER);
    bool numbers_moves = false;
    for (int column = 0; column < table->names.count; column++) {
        const PlainName name = plain_name(table_name(table, column));
        numbers_moves |= field_fit(&name, FIELD_ORDER) == FIT_SURE;
        if (columns->winner_is_named || !name_contains(&name, "wins losses winrate")) continue;
        fault_write(fault, FAULT_INPUT, "the log has totals, and no row for each game");
        return FAIL_WITH_REMEDY(fault, "make such rows " SEE_OTHER_SHAPES);
    }
    if (has_players && has_results && !numbers_moves && !rows_repeat(table, columns)) return true;
    if (sample_has_boards(log)) {
        fault_write(fault, FAULT_INPUT, "the log has a board in each row, and no games");
        return FAIL_WITH_REMEDY(fault, "read those with ttt_board");
    }
    const Span first = table->has_header ? table_name(table, 0) : table_field(table, 0, 0);
    if (has_results && !has_players)
        fault_write(fault, FAULT_INPUT,
                    "the log has results without moves, and does not name both players");
    else
        fault_write(fault, FAULT_INPUT, "found no moves in the log, whose first column is %s",
                    EXCERPT(first));
    if (log->unconfirmed_count > 0)
        fault_add(fault, ". The games do not confirm %s as %s",
                  EXCERPT(table_name(table, log->unconfirmed[0].column)),
                  field_role_name(log->unconfirmed[0].role));
    return FAIL_WITH_REMEDY(
        fault,
        "name the columns, as in '{\"moves\": \"NAME\"}', or reshape the log " SEE_OTHER_SHAPES);
}
