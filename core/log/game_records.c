// Reads files that have a game's record and no table: Gomocup's PSQ, and SGF.
#include "log/log.h"

#include <stdio.h>

// ---- A game from a file that is no table, on its way to becoming a row of one.

typedef struct {
    int line;
    int32_t width, height;
    Rules given, stated; // by the user and by the file; each counts only if it is for that size
    Variant variant;     // of five in a row, where neither does
    Span unknown_rules;  // which the file names, and ttt does not have
    Damage damage;
    Buffer players[2]; // by Side
    const char *winner;
    Reason reason;
    int opening;  // the plies that were set
    Buffer moves; // as a game's text, without its rules
} GameRecord;

// Also names the table's columns.
static bool game_record_open(GameRecord *record, Table *table, Fault *fault) {
    static const char *const columns[] = {"x_player", "o_player", "winner",       "moves",
                                          "rules",    "reason",   "opening_plies"};
    const Buffer empty = {.callbacks = table->text.callbacks};
    *record = (GameRecord){.players = {empty, empty}, .moves = empty};
    table->has_header = table->is_of_game_records = table->states_kind = true;
    for (int i = 0; i < COUNT(columns); i++)
        if (!table_add_column(table, span_of(columns[i]), fault)) return false;
    return true;
}

static void game_record_free(GameRecord *record) {
    buffer_free(&record->players[SIDE_X]);
    buffer_free(&record->players[SIDE_O]);
    buffer_free(&record->moves);
}

static void game_record_start(GameRecord *record, int line, Rules rules) {
    enum { USUAL_SIZE = 15 };
    record->line = line;
    record->width = record->height = USUAL_SIZE;
    record->given = rules;
    record->stated = (Rules){0};
    record->variant = VARIANT_PLAIN;
    record->unknown_rules = span_of("");
    record->damage = DAMAGE_NONE;
    record->winner = "";
    record->reason = REASON_UNKNOWN;
    record->opening = 0;
    record->players[SIDE_X].size = record->players[SIDE_O].size = record->moves.size = 0;
}

// Takes rules as ttt writes them, their number in Gomocup's protocol, or words such as Standard2.
// Words that it does not know name unknown rules if `is_rules`, and otherwise only a tournament.
static void game_record_name_rules(GameRecord *record, Span text, bool is_rules) {
    static const char renju_openings[] =
        "renju soosyrv taraguchi yamaguchi sakata tarannikov jonsson";
    const PlainName name = plain_name(text);
    Fault other;
    if (char_is_digit(span_peek(text)) && rules_read(text, &record->stated, &other)) return;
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

static void game_record_add_word(GameRecord *record, const char *word) {
    if (record->moves.size > 0) buffer_append(&record->moves, " ", 1);
    buffer_append(&record->moves, word, strlen(word));
}

// The row and the column count from 1, and may be off the board.
static void game_record_add_move(GameRecord *record, int32_t row, int32_t column) {
    char word[sizeof "<r-2147483648c-2147483648>"];
    if (column >= 1 && column <= MAX_SIZE)
        snprintf(word, sizeof word, "%c%d", 'A' + column - 1, row);
    else
        snprintf(word, sizeof word, "<r%dc%d>", row, column);
    game_record_add_word(record, word);
}

static bool has_size(const GameRecord *record, Rules rules) {
    return record->width == rules.width && record->height == rules.height;
}

static Span player_of(const GameRecord *record, Side side) {
    const Span name = trim_field(buffered_text(&record->players[side]));
    return span_is_one_of(name, UNKNOWN_PLAYER) ? span_of("") : name;
}

// The size may be one that no rules have, which the referee then says.
typedef struct {
    char text[sizeof "-2147483648x-2147483648k5+exact:"];
} RulesPrefix;

static RulesPrefix rules_prefix(const GameRecord *record) {
    const Rules stated = record->stated.k > 0 ? record->stated : RULES_3X3;
    const Rules rules = has_size(record, record->given) ? record->given : stated;
    RulesPrefix prefix;
    if (rules.k > 0 && has_size(record, rules))
        snprintf(prefix.text, sizeof prefix.text, "%s:", rules_name(rules).text);
    else
        snprintf(prefix.text, sizeof prefix.text, "%dx%dk5%s%s:", record->width, record->height,
                 record->variant == VARIANT_PLAIN ? "" : "+", variant_name(record->variant));
    return prefix;
}

// Whether the moves so far are a legal game.
static bool game_record_replay(const GameRecord *record, Game *game, Fault *fault) {
    const RulesPrefix prefix = rules_prefix(record);
    Transcript transcript = {.game = game, .fault = fault};
    game_start(game, RULES_3X3, SIDE_X);
    return game_read_part(&transcript, span_of(prefix.text)) &&
           game_read_part(&transcript, buffered_text(&record->moves));
}

static bool game_record_finish(const GameRecord *record, Table *table, Fault *fault) {
    const RulesPrefix prefix = rules_prefix(record);
    if (record->moves.failed || record->players[SIDE_X].failed || record->players[SIDE_O].failed)
        return FAIL_MEMORY(fault);
    table_start_record(table, record->line);
    table_mark_damage(table, record->damage);
    table_add_field(table, player_of(record, SIDE_X));
    table_add_field(table, player_of(record, SIDE_O));
    table_add_field(table, span_of(record->winner));
    buffer_append(&table->text, prefix.text, strlen(prefix.text)); // the start of the next field
    table_add_field(table, buffered_text(&record->moves));
    table_add_field(table, has_size(record, record->given) ? span_of("") : record->unknown_rules);
    table_add_field(table, span_of(record->reason ? reason_name(record->reason) : ""));
    char opening[sizeof "-2147483648"];
    snprintf(opening, sizeof opening, "%d", record->opening);
    table_add_field(table, span_of(opening));
    return table_end_record(table, fault);
}

// ---- Gomocup's PSQ files.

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

typedef struct {
    int plies, untimed_plies;      // the second are the leading ones
    int32_t last_row, last_column; // of the latest move, which is not yet in the record
    int32_t code;
    Span result; // in GomocupJudge's line
} PsqGame;

enum { CODE_FINISHED = 0, CODE_UNKNOWN = -1, CODE_ERROR = -2, CODE_TIME_OUT = 15 };

// Piskvork names its two players in their own order, and its heading ends in 1 if the second
// opened.
static bool second_player_opens(Span heading) {
    scan_field(&heading, ',');
    scan_field(&heading, ',');
    return span_is_one_of(span_trim(heading), "1");
}

static bool is_finished_by_moves(const GameRecord *record) {
    Game game;
    Fault illegal;
    return game_record_replay(record, &game, &illegal) && board_is_over(&game.board);
}

// Where the moves leave a decided game unfinished, the side to move has lost. The result cannot say
// who, because a real move may take no time too, unless there is no opening at all.
static void finish_psq_game(const PsqGame *game, GameRecord *record) {
    enum { FREE_CELLS_IN_A_DRAW = 25 };
    const bool has_result = span_is_one_of(game->result, "1 2");
    const bool is_decided = has_result || game->code == CODE_TIME_OUT || game->code == CODE_ERROR;
    Side loser = game->plies % 2 ? SIDE_O : SIDE_X;
    Game moves;
    Fault illegal;
    if (game->plies > 0) {
        const size_t before_last = record->moves.size;
        game_record_add_move(record, game->last_row, game->last_column);
        // A last move that is not legal is the one that lost. A named mover makes it an attempt.
        if (is_decided && !game_record_replay(record, &moves, &illegal)) {
            loser = side_other(loser);
            record->moves.size = before_last;
            game_record_add_word(record, loser == SIDE_X ? "X:" : "O:");
            game_record_add_move(record, game->last_row, game->last_column);
        }
    }
    if (game->code == CODE_TIME_OUT) record->reason = REASON_TIME;
    if (game->code == CODE_ERROR) record->reason = REASON_CRASH;
    // Where no move has a time, none is known to have been set.
    if (game->untimed_plies < game->plies || (is_decided && !is_finished_by_moves(record)))
        record->opening = game->untimed_plies;
    const int64_t free_cells = (int64_t)record->width * record->height - game->plies;
    const bool is_nearly_full =
        game->code == CODE_FINISHED && game->plies > 0 && free_cells <= FREE_CELLS_IN_A_DRAW;
    if (has_result && game->plies > 0 && game->untimed_plies == 0)
        record->winner = side_name(span_peek(game->result) == '1' ? SIDE_X : SIDE_O);
    else if (span_is_one_of(game->result, "0") ||
             (is_nearly_full && !is_decided && !is_finished_by_moves(record)))
        record->winner = result_name(RESULT_DRAW);
    else if (is_decided && !is_finished_by_moves(record))
        record->winner = side_name(side_other(loser));
}

// Reads the lines after a heading, up to the next one.
static void read_psq_game(Span *rest, int *line_number, bool swaps_names, GameRecord *record) {
    PsqGame game = {.code = CODE_UNKNOWN, .result = span_of("")};
    int names = 0;
    bool has_ended = false;
    for (int32_t row, column, time; span_size(*rest) > 0 && !starts_psq_game(*rest);
         ++*line_number) {
        Span line = trim_field(scan_line(rest)), after_move = line;
        if (span_is_empty(line)) continue;
        if (!has_ended && scan_psq_move(&after_move, &row, &column)) {
            if (game.plies > 0) game_record_add_move(record, game.last_row, game.last_column);
            // A move after a name shows that the name was a damaged move.
            if (names > 0) game_record_add_word(record, "unreadable");
            const bool is_timed = span_integer(span_trim(after_move), &time) && time != 0;
            game.untimed_plies += !is_timed && game.untimed_plies == game.plies;
            game.plies++;
            game.last_row = row;
            game.last_column = column;
        } else if (span_integer(line, &row)) {
            has_ended = true;
            game.code = row;
        } else if (has_ended || names == 2) {
            has_ended = true;
            if (!span_count(line, ",")) continue;
            game.result = span_trim(scan_field(&line, ','));
            game_record_name_rules(record, span_trim(line), false);
        } else {
            buffer_append(&record->players[names++ != swaps_names], line.at, span_size(line));
        }
    }
    finish_psq_game(&game, record);
}

bool psq_read(Span text, Rules rules, Table *table, Fault *fault) {
    GameRecord record;
    bool succeeded = game_record_open(&record, table, fault);
    for (int line_number = 1; succeeded && span_size(text) > 0;) {
        game_record_start(&record, line_number++, rules);
        const Span heading = scan_line(&text);
        if (!read_psq_heading(heading, &record.width, &record.height)) continue;
        read_psq_game(&text, &line_number, second_player_opens(heading), &record);
        succeeded = game_record_finish(&record, table, fault);
    }
    game_record_free(&record);
    return succeeded;
}

// ---- The Smart Game Format.

// SGF is read byte by byte, since the lexer would take its backslashes for JSON's.
typedef struct {
    Span rest;
    LineCounter lines;
    GameRecord record;
    Side turn;
    Rules rules;
    bool is_unicode;
    int32_t game_number; // of GM
    bool has_komi, is_katagomo;
} SgfReader;

bool looks_like_sgf(Span text) {
    scan_spaces(&text);
    if (!scan_skip(&text, '(')) return false;
    scan_spaces(&text);
    return scan_skip(&text, ';');
}

static char take_sgf_byte(SgfReader *reader) { return *reader->rest.at++; }

// From after the opening bracket to after the closing one. False if there is none.
static bool take_sgf_value(SgfReader *reader, Span *value) {
    *value = (Span){reader->rest.at, reader->rest.at};
    for (bool is_escaped = false; span_size(reader->rest) > 0; value->end = reader->rest.at) {
        const char byte = take_sgf_byte(reader);
        if (byte == ']' && !is_escaped) return true;
        is_escaped = byte == '\\' && !is_escaped;
    }
    return false;
}

static void read_sgf_name(Span value, Buffer *name) {
    name->size = 0;
    for (const char *at = value.at; at < value.end; at++) {
        const bool is_escaped = *at == '\\';
        at += is_escaped;
        if (is_escaped && is_line_end(*at)) { // a soft line break
            Span rest = {at, value.end};
            skip_line_end(&rest);
            at = rest.at - 1;
            continue;
        }
        buffer_append(name, (unsigned char)*at < ' ' ? " " : at, 1);
    }
}

// "15", or the width and the height as "20:15". Anything else is a size that no rules have.
static void read_sgf_size(Span value, GameRecord *record) {
    if (!span_integer(span_trim(scan_field(&value, ':')), &record->width)) record->width = 0;
    if (!span_integer(span_trim(value), &record->height)) record->height = record->width;
}

static void read_sgf_result(Span value, GameRecord *record) {
    if (span_is_one_of(value, "0 draw jigo")) record->winner = result_name(RESULT_DRAW);
    const Span winner = scan_field(&value, '+');
    if (span_is_one_of(winner, "b black")) record->winner = result_name(RESULT_X);
    if (span_is_one_of(winner, "w white")) record->winner = result_name(RESULT_O);
    if (span_is_one_of(value, "r resign")) record->reason = REASON_RESIGNATION;
    if (span_is_one_of(value, "t time")) record->reason = REASON_TIME;
}

// What is wrong with a move is left for the referee to find, so that it rejects this game alone.
static void read_sgf_move(SgfReader *reader, Side side, Span value) {
    if (span_is_one_of(value, "resign")) {
        if (*reader->record.winner &&
            strcmp(reader->record.winner, side_name(side_other(side))) != 0)
            game_record_add_word(&reader->record, "resign"); // which RE contradicts
        reader->record.winner = side_name(side_other(side));
        reader->record.reason = REASON_RESIGNATION;
        return;
    }
    const Char column = scan_char(&value), row = scan_char(&value);
    if (side != reader->turn) game_record_add_word(&reader->record, side == SIDE_X ? "X:" : "O:");
    reader->turn = side_other(side);
    if (char_is_letter(column) && char_is_letter(row) && span_is_empty(value))
        game_record_add_move(&reader->record, (int32_t)(row - 'a' + 1),
                             (int32_t)(column - 'a' + 1));
    else
        game_record_add_word(&reader->record, column == CHAR_END ? "pass" : "unreadable");
}

// The format's own numbers run to 40, and 4 is gomoku. KataGomo always writes 1, which is Go.
static bool check_sgf_game(const SgfReader *reader, Fault *fault) {
    enum { GOMOKU = 4, LAST_NUMBER = 40 };
    const int32_t number = reader->game_number;
    if (reader->is_katagomo || number == GOMOKU) return true;
    if (number > 0 && number <= LAST_NUMBER)
        return FAIL(fault, FAULT_INPUT, "line %d: GM[%d] says that this SGF is a game of %s",
                    reader->record.line, number,
                    number == 1   ? "Go"
                    : number == 2 ? "Othello"
                                  : "another kind");
    return !reader->has_komi ||
           FAIL(fault, FAULT_INPUT,
                "line %d: this SGF has a komi and no GM[4], so it is a game of Go",
                reader->record.line);
}

static bool check_sgf_charset(const SgfReader *reader, Span value, Fault *fault) {
    static const char charsets[] = "utf8 iso88591 latin1 windows1252 cp1252 usascii ascii";
    return reader->is_unicode || span_is_one_of(span_of(plain_name(value).text), charsets) ||
           FAIL(fault, FAULT_INPUT,
                "line %d: ttt lacks the charset %s that CA names: convert the file to UTF-8",
                reader->record.line, span_excerpt(value).text);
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

static void read_sgf_property(SgfReader *reader, const char *name, Span value) {
    GameRecord *record = &reader->record;
    if (strcmp(name, "B") == 0) read_sgf_move(reader, SIDE_X, value);
    if (strcmp(name, "W") == 0) read_sgf_move(reader, SIDE_O, value);
    if (strcmp(name, "PB") == 0) read_sgf_name(value, &record->players[SIDE_X]);
    if (strcmp(name, "PW") == 0) read_sgf_name(value, &record->players[SIDE_O]);
    if (strcmp(name, "SZ") == 0) read_sgf_size(value, record);
    if (strcmp(name, "RU") == 0) game_record_name_rules(record, span_trim(value), true);
    if (strcmp(name, "RE") == 0) read_sgf_result(span_trim(value), record);
    // c-gomoku-cli writes these two.
    if (strcmp(name, "TE") == 0) record->reason = reason_spelled(value);
    if (strcmp(name, "C") == 0 && span_equals(value, span_of("opening move"))) record->opening++;
    if (may_place_stones(name, value)) game_record_add_word(record, "setup");
    if (strcmp(name, "GM") == 0 && !reader->game_number)
        span_integer(span_trim(value), &reader->game_number);
    if (strcmp(name, "KM") == 0) reader->has_komi = span_count(value, "123456789") > 0;
    if (strcmp(name, "RU") == 0)
        reader->is_katagomo = strncmp(value.at, "basicrule", strlen("basicrule")) == 0;
}

// Old files spell properties out, as in "Black", where only the capitals count.
static bool is_sgf_filler(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_letter || char_is_in((uint8_t)byte, "; \t\r\n");
}

// From after a game's opening parenthesis. The main line ends at the first closing one.
static bool read_sgf_game(SgfReader *reader, Fault *fault) {
    char name[8] = "";
    size_t length = 0;
    bool is_main_line = true;
    game_record_start(&reader->record, line_counter_advance(&reader->lines, reader->rest.at),
                      reader->rules);
    reader->turn = SIDE_X;
    reader->game_number = 0;
    reader->has_komi = reader->is_katagomo = false;
    for (int depth = 1; span_size(reader->rest) > 0;) {
        const char byte = take_sgf_byte(reader);
        Span value;
        if (byte >= 'A' && byte <= 'Z' && length + 1 < sizeof name) {
            name[length++] = byte;
            name[length] = 0;
        } else if (byte == '[') {
            if (take_sgf_value(reader, &value) && is_main_line) {
                if (strcmp(name, "CA") == 0 && !check_sgf_charset(reader, span_trim(value), fault))
                    return false;
                read_sgf_property(reader, name, value);
            }
            length = 0;
        } else if (byte == '(') {
            depth++;
        } else if (byte == ')') {
            is_main_line = false;
            if (--depth == 0) return true;
        } else if (is_main_line && !is_sgf_filler(byte)) {
            game_record_add_word(&reader->record, "unreadable"); // it may have hidden a move
        }
    }
    reader->record.damage = DAMAGE_CUT_OFF;
    return true;
}

bool sgf_read(Span text, Rules rules, Table *table, Fault *fault) {
    SgfReader reader = {.rest = text,
                        .lines = {text.at, 1},
                        .rules = rules,
                        .is_unicode = table->encoding == ENCODING_UNICODE};
    bool succeeded = game_record_open(&reader.record, table, fault);
    while (succeeded && span_size(reader.rest) > 0)
        if (take_sgf_byte(&reader) == '(')
            succeeded = read_sgf_game(&reader, fault) && check_sgf_game(&reader, fault) &&
                        game_record_finish(&reader.record, table, fault);
    game_record_free(&reader.record);
    return succeeded;
}
