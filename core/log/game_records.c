// Reads files that have a game's record and no table: Gomocup's PSQ, and SGF.
#include "log/log.h"

#include <stdio.h>

// ---- A game on its way to becoming a row of the table.

typedef struct {
    Table *table;
    Buffer *moves; // each after a space
    int line;
    Rules given, stated; // by the user and by the file; each counts only if it is for that size
    int32_t width, height;
    Variant variant;    // of five in a row, where neither does
    Span unknown_rules; // which the file names, and ttt does not have
    Span players[2];
    Result winner;
    Reason reason;
    int opening; // the plies that were set
} GameRecord;

// Takes rules as ttt writes them, their number in Gomocup's protocol, or words such as Standard2.
// Words that it does not know name unknown rules if `is_rules`, and otherwise only a tournament.
static void game_record_name_rules(GameRecord *record, Span text, bool is_rules) {
    static const char renju_openings[] =
        "renju soosyrv taraguchi yamaguchi sakata tarannikov jonsson";
    const PlainName name = plain_name(text);
    if (char_is_digit(span_peek(text)) && rules_read(text, &record->stated, &(Fault){0})) return;
    if (name_contains(&name, "caro pente keryo ninuki connect6")) {
        record->unknown_rules = text;
        return;
    }
    if (name_contains(&name, renju_openings) || strncmp(name.text, "rif", 3) == 0 ||
        (is_rules && span_is_one_of(text, "4")))
        record->variant = VARIANT_RENJU;
    else if (name_contains(&name, "standard exact") || (is_rules && span_is_one_of(text, "1")))
        record->variant = VARIANT_EXACT;
    else if (is_rules && !name_contains(&name, "free") &&
             !span_is_one_of(span_of(name.text), "0 gomoku gobang fiveinarow"))
        record->unknown_rules = text;
}

// The row and the column count from 1, and may be off the board.
static void game_record_add_move(GameRecord *record, int32_t row, int32_t column) {
    if (column >= 1 && column <= MAX_SIZE)
        buffer_print(record->moves, " %c%d", 'A' + column - 1, row);
    else
        buffer_print(record->moves, " <r%dc%d>", row, column);
}

static bool has_size(const GameRecord *record, Rules rules) {
    return rules.k > 0 && record->width == rules.width && record->height == rules.height;
}

// The rules and the moves so far. The size may be one that no rules have, which the referee says.
static Span game_record_text(const GameRecord *record) {
    const Rules stated = record->stated.k > 0 ? record->stated : RULES_3X3;
    const Rules rules = has_size(record, record->given) ? record->given : stated;
    Buffer *text = &record->table->scratch;
    text->size = 0;
    if (has_size(record, rules))
        buffer_print(text, "%s:", rules_name(rules).text);
    else
        buffer_print(text, "%dx%dk5%s%s:", record->width, record->height,
                     record->variant == VARIANT_PLAIN ? "" : "+", variant_name(record->variant));
    buffer_append(text, trim_field(buffered_text(record->moves)));
    return buffered_text(text);
}

static const char *const RECORD_COLUMNS[] = {"x_player", "o_player", "winner",       "moves",
                                             "rules",    "reason",   "opening_plies"};

static bool game_record_finish(const GameRecord *record, Fault *fault) {
    Name opening;
    snprintf(opening.text, sizeof opening.text, "%d", record->opening);
    const Span fields[COUNT(RECORD_COLUMNS)] = {
        trim_field(record->players[SIDE_X]),
        trim_field(record->players[SIDE_O]),
        span_or_none(result_name(record->winner)),
        game_record_text(record),
        has_size(record, record->given) ? (Span){0} : record->unknown_rules,
        span_or_none(reason_name(record->reason)),
        span_of(opening.text)};
    for (int i = 0; i < COUNT(fields); i++)
        if (fields[i].at && (i > SIDE_O || !span_is_one_of(fields[i], UNKNOWN_PLAYER)))
            table_add_field(record->table, i, fields[i]);
    return table_end_record(record->table, record->line, fault);
}

// ---- Gomocup's PSQ files. A move is its column and its row from 1, and its milliseconds:
//
//     Piskvorky 20x20, 11:11, 0
//     10,10,0
//     11,9,40
//     first player
//     second player
//     -1
//     1,Freestyle
//
// GomocupJudge writes that last line, with the result and the league. 0 is a draw. 1 is a win for
// the side that moved first after the set opening, whose moves are the leading ones that took no
// time. Piskvork ends with the line before it, which is a code for how the game ended.

static bool read_psq_heading(Span line, int32_t *width, int32_t *height) {
    scan_any_of(&line, " \t");
    for (const char *letter = "piskvorky"; *letter; letter++)
        if (!scan_skip(&line, (Char)*letter)) return false;
    scan_spaces(&line);
    return scan_digits(&line, width) && scan_skip(&line, 'x') && scan_digits(&line, height);
}

static bool looks_like_psq(Span text) {
    return read_psq_heading(text, &(int32_t){0}, &(int32_t){0});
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

typedef struct {
    int plies, untimed_plies; // the second are the leading ones
    size_t before_last;       // where the latest move starts in the record's moves
    int32_t row, column;      // of that move
    int32_t code;
    Span result; // in GomocupJudge's line
} PsqGame;

enum { CODE_FINISHED = 0, CODE_UNKNOWN = -1, CODE_ERROR = -2, CODE_TIME_OUT = 15 };

// Where the moves leave a decided game unfinished, the side to move has lost. The result cannot say
// who, because a real move may take no time too, unless there is no opening at all.
static void finish_psq_game(const PsqGame *game, GameRecord *record) {
    enum { FREE_CELLS_IN_A_DRAW = 25 };
    const bool has_result = span_is_one_of(game->result, "1 2");
    const bool is_decided = has_result || game->code == CODE_TIME_OUT || game->code == CODE_ERROR;
    Game moves;
    const bool is_legal = game_read(game_record_text(record), NULL, &moves, &(Fault){0});
    const bool is_finished = is_legal && board_is_over(&moves.board);
    Side loser = game->plies % 2 ? SIDE_O : SIDE_X;
    // A last move that is not legal is the one that lost. A named mover makes it an attempt.
    if (is_decided && !is_legal && game->plies > 0) {
        loser = side_other(loser);
        record->moves->size = game->before_last;
        buffer_print(record->moves, " %s:", side_name(loser));
        game_record_add_move(record, game->row, game->column);
    }
    if (game->code == CODE_TIME_OUT) record->reason = REASON_TIME;
    if (game->code == CODE_ERROR) record->reason = REASON_CRASH;
    // Where no move has a time, none is known to have been set.
    if (game->untimed_plies < game->plies || (is_decided && !is_finished))
        record->opening = game->untimed_plies;
    const int64_t free_cells = (int64_t)record->width * record->height - game->plies;
    const bool is_nearly_full =
        game->code == CODE_FINISHED && game->plies > 0 && free_cells <= FREE_CELLS_IN_A_DRAW;
    if (has_result && game->plies > 0 && game->untimed_plies == 0)
        record->winner = span_peek(game->result) == '1' ? RESULT_X : RESULT_O;
    else if (span_is_one_of(game->result, "0") || (is_nearly_full && !is_decided && !is_finished))
        record->winner = RESULT_DRAW;
    else if (is_decided && !is_finished)
        record->winner = (Result)side_other(loser);
}

// Reads a heading, and the lines up to the next one. Piskvork names its two players in their own
// order, and its heading ends in 1 if the second opened.
static bool read_psq_game(Span *rest, GameRecord *record, Fault *fault) {
    PsqGame game = {.code = CODE_UNKNOWN, .result = span_of("")};
    Span heading = scan_line(rest);
    if (!read_psq_heading(heading, &record->width, &record->height)) return true;
    scan_field(&heading, ',');
    scan_field(&heading, ',');
    const bool swaps_names = span_is_one_of(span_trim(heading), "1");
    bool has_ended = false;
    for (int32_t names = 0, row, column, time; span_size(*rest) > 0 && !looks_like_psq(*rest);) {
        Span line = trim_field(scan_line(rest)), after_move = line;
        if (span_is_empty(line)) continue;
        if (!has_ended && scan_psq_move(&after_move, &row, &column)) {
            // A move after a name shows that the name was a damaged move.
            if (names > 0) buffer_print(record->moves, " unreadable");
            const bool is_timed = span_integer(span_trim(after_move), &time) && time != 0;
            game.untimed_plies += !is_timed && game.untimed_plies == game.plies;
            game.plies++;
            game.before_last = record->moves->size;
            game_record_add_move(record, game.row = row, game.column = column);
        } else if (span_integer(line, &row)) {
            has_ended = true;
            game.code = row;
        } else if (has_ended || names == 2) {
            has_ended = true;
            if (!span_count(line, ",")) continue;
            game.result = span_trim(scan_field(&line, ','));
            game_record_name_rules(record, span_trim(line), false);
        } else {
            record->players[names++ != swaps_names] = line;
        }
    }
    finish_psq_game(&game, record);
    return game_record_finish(record, fault);
}

// ---- The Smart Game Format. Black opens and is X, and a move is its column and its row as
// letters:
//
//     (;GM[4]SZ[15]PB[minnow]PW[pike]RE[B+R];B[hh];W[ii](;B[ih])(;B[gg]C[a variation]))
//
// It is read byte by byte, since the lexer would take its backslashes for JSON's.

typedef struct {
    Side turn;
    int32_t game_number; // of GM
    bool has_komi, is_katagomo;
    Span charset;
} SgfGame;

// From after the opening bracket to after the closing one. False if there is none.
static bool scan_sgf_value(Span *rest, Span *value) {
    *value = (Span){rest->at, rest->at};
    for (bool is_escaped = false; span_size(*rest) > 0; value->end = rest->at) {
        const char byte = *rest->at++;
        if (byte == ']' && !is_escaped) return true;
        is_escaped = byte == '\\' && !is_escaped;
    }
    return false;
}

// A backslash before a line end removes both.
static Span unescape_sgf(Span value, Buffer *scratch) {
    for (scratch->size = 0; value.at < value.end;) {
        const bool is_escaped = *value.at == '\\';
        value.at += is_escaped;
        const bool is_soft_break = is_escaped && is_line_end(*value.at);
        if (!is_soft_break) buffer_print(scratch, "%c", (uint8_t)*value.at < ' ' ? ' ' : *value.at);
        if (is_soft_break)
            scan_line(&value);
        else
            value.at++;
    }
    return arena_copy(scratch->arena, buffered_text(scratch));
}

// "15", or the width and the height as "20:15". Anything else is a size that no rules have.
static void read_sgf_size(Span value, GameRecord *record) {
    if (!span_integer(span_trim(scan_field(&value, ':')), &record->width)) record->width = 0;
    if (!span_integer(span_trim(value), &record->height)) record->height = record->width;
}

static void read_sgf_result(Span value, GameRecord *record) {
    if (span_is_one_of(value, "0 draw jigo")) record->winner = RESULT_DRAW;
    const Span winner = scan_field(&value, '+');
    if (span_is_one_of(winner, "b black")) record->winner = RESULT_X;
    if (span_is_one_of(winner, "w white")) record->winner = RESULT_O;
    if (span_is_one_of(value, "r resign")) record->reason = REASON_RESIGNATION;
    if (span_is_one_of(value, "t time")) record->reason = REASON_TIME;
}

// What is wrong with a move is left for the referee to find, so that it rejects this game alone.
static void read_sgf_move(SgfGame *game, GameRecord *record, Side side, Span value) {
    if (span_is_one_of(value, "resign")) {
        const Result winner = (Result)side_other(side);
        if (record->winner != RESULT_OPEN && record->winner != winner)
            buffer_print(record->moves, " resign"); // which RE contradicts
        record->winner = winner;
        record->reason = REASON_RESIGNATION;
        return;
    }
    const Char column = scan_char(&value), row = scan_char(&value);
    if (side != game->turn) buffer_print(record->moves, " %s:", side_name(side));
    game->turn = side_other(side);
    if (char_is_letter(column) && char_is_letter(row) && span_is_empty(value))
        game_record_add_move(record, (int32_t)row - 'a' + 1, (int32_t)column - 'a' + 1);
    else
        buffer_print(record->moves, column == CHAR_END ? " pass" : " unreadable");
}

// The format's own numbers run to 40, and 4 is gomoku. KataGomo always writes 1, which is Go.
static bool check_sgf_game(const SgfGame *game, Encoding encoding, Fault *fault) {
    static const char charsets[] = "utf8 iso88591 latin1 windows1252 cp1252 usascii ascii";
    enum { GOMOKU = 4, LAST_NUMBER = 40 };
    const int32_t number = game->game_number;
    const char *name = number == 1 ? "Go" : number == 2 ? "Othello" : "another kind";
    if (game->charset.at && encoding != ENCODING_UNICODE &&
        !span_is_one_of(span_of(plain_name(game->charset).text), charsets))
        return FAIL_INPUT(fault,
                          "ttt lacks the charset %s that CA names: convert the file to UTF-8",
                          EXCERPT(game->charset));
    if (game->is_katagomo || number == GOMOKU) return true;
    if (number > 0 && number <= LAST_NUMBER)
        return FAIL_INPUT(fault, "GM[%d] says that this SGF is a game of %s", number, name);
    return !game->has_komi ||
           FAIL_INPUT(fault, "this SGF has a komi and no GM[4], so it is a game of Go");
}

// AB[hh] does, and so may a private property. These others are text, or marks on the picture.
static bool may_place_stones(const char *name, Span value) {
    static const char harmless[] =
        "B W C N PB PW BR WR BT WT GN GC EV RO PC US SO AN AP CP ON OT RU TE"
        " CR MA SL SQ TR TB TW DD VW LB AR LN L M";
    bool is_points = span_size(value) % 3 == 2;
    for (size_t i = 0; is_points && i < span_size(value); i++)
        is_points = i % 3 == 2 ? char_is_in((uint8_t)value.at[i], ",: ")
                               : char_is_letter((uint8_t)value.at[i]);
    return is_points && !span_is_one_of(span_of(name), harmless);
}

static void read_sgf_property(SgfGame *game, GameRecord *record, const char *name, Span value) {
    const Span word = span_trim(value);
    Buffer *scratch = &record->table->scratch;
    if (strcmp(name, "B") == 0) read_sgf_move(game, record, SIDE_X, value);
    if (strcmp(name, "W") == 0) read_sgf_move(game, record, SIDE_O, value);
    if (strcmp(name, "PB") == 0) record->players[SIDE_X] = unescape_sgf(value, scratch);
    if (strcmp(name, "PW") == 0) record->players[SIDE_O] = unescape_sgf(value, scratch);
    if (strcmp(name, "SZ") == 0) read_sgf_size(value, record);
    if (strcmp(name, "RU") == 0) game_record_name_rules(record, word, true);
    if (strcmp(name, "RU") == 0) game->is_katagomo = starts_with_bytes(value, "basicrule");
    if (strcmp(name, "RE") == 0) read_sgf_result(word, record);
    if (strcmp(name, "GM") == 0 && !game->game_number) span_integer(word, &game->game_number);
    if (strcmp(name, "KM") == 0) game->has_komi = span_count(value, "123456789") > 0;
    if (strcmp(name, "CA") == 0) game->charset = word;
    // c-gomoku-cli writes these two.
    if (strcmp(name, "TE") == 0) record->reason = reason_spelled(value);
    if (strcmp(name, "C") == 0 && span_equals(value, span_of("opening move"))) record->opening++;
    if (may_place_stones(name, value)) buffer_print(record->moves, " setup");
}

// Reads a game from its opening parenthesis. The main line ends at the first closing one. Old files
// spell properties out, as in "Black", where only the capitals count.
static bool read_sgf_game(Span *rest, GameRecord *record, Fault *fault) {
    SgfGame game = {.turn = SIDE_X};
    char name[8] = "";
    size_t length = 0;
    int depth = 1;
    rest->at++;
    for (bool is_main_line = true; depth > 0 && span_size(*rest) > 0;) {
        const char byte = *rest->at++;
        Span value;
        depth += (byte == '(') - (byte == ')');
        is_main_line &= byte != ')';
        if (byte >= 'A' && byte <= 'Z' && length + 1 < sizeof name) {
            name[length++] = byte;
            name[length] = 0;
        } else if (byte == '[') {
            if (scan_sgf_value(rest, &value) && is_main_line)
                read_sgf_property(&game, record, name, value);
            length = 0;
        } else if (is_main_line && !char_is_letter((Char)byte | ' ') &&
                   !char_is_in((Char)byte, "(; \t\r\n")) {
            buffer_print(record->moves, " unreadable"); // it may have hidden a move
        }
    }
    if (depth > 0) record->table->next.damage = "the game is cut off";
    if (!check_sgf_game(&game, record->table->encoding, fault))
        return FAIL_AT(fault, "line %d", record->line);
    return game_record_finish(record, fault);
}

// ---- A file of either kind.

static bool looks_like_sgf(Span text) {
    const Token first = scan_token(&text);
    return span_peek(first.text) == '(' && span_peek(scan_token(&text).text) == ';';
}

bool has_game_records(Span text) {
    scan_spaces(&text);
    return looks_like_sgf(text) || looks_like_psq(text);
}

bool game_records_read(Span text, Log *log, Fault *fault) {
    enum { USUAL_SIZE = 15 };
    Table *table = &log->table;
    const Rules rules = log->has_rules ? log->settings.rules : (Rules){0};
    const bool is_sgf = looks_like_sgf(text);
    Buffer moves = {.arena = table->text.arena};
    table->has_header = table->is_of_game_records = table->states_kind = true;
    for (int i = 0; i < COUNT(RECORD_COLUMNS); i++)
        table_add_column(table, span_of(RECORD_COLUMNS[i]));
    for (LineCounter lines = {text.at, 1}; span_size(text) > 0; moves.size = 0) {
        if (is_sgf && !(text.at = memchr(text.at, '(', span_size(text)))) break;
        GameRecord record = {table, &moves, line_counter_advance(&lines, text.at), rules,
                             .winner = RESULT_OPEN};
        record.width = record.height = USUAL_SIZE;
        if (!(is_sgf ? read_sgf_game : read_psq_game)(&text, &record, fault)) return false;
    }
    return true;
}
