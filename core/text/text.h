// core/text reads boards and games as people and programs write them, and writes their canonical
// text.
//
//     if (board_read(span_of("xo-/-x-/--o"), NULL, &board, &fault)) board_write(&board, text);
//
// A board is read in two steps: board_layout.c finds the text of each cell, and board_text.c says
// what each means. Canonical text takes a short cut past both. Nothing here allocates memory.
#ifndef TTT_TEXT_H
#define TTT_TEXT_H

#include "game/game.h"

// ---- The lexer under both readers. It works on spans of the caller's text and allocates nothing.
//
// Characters are seen folded: lower case, full-width and typographic forms as their ASCII twins,
// JSON's escapes decoded, any line end as '\n', and invisible characters not at all.

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_QUOTE, TOKEN_COMMA, TOKEN_OPEN, TOKEN_CLOSE } TokenKind;

typedef struct {
    TokenKind kind;
    Span text; // without its quotes
} Token;

// A piece of input fit for a message: in quotes, cut short, on one line, valid UTF-8.
typedef struct {
    char text[56];
} Excerpt;

static inline bool char_is_digit(Char c) { return c >= '0' && c <= '9'; }
static inline bool char_is_letter(Char c) { return c >= 'a' && c <= 'z'; }
bool char_is_in(Char c, const char *set);

Char span_peek(Span span);
int span_length(Span span);
int span_count(Span span, const char *set);
bool span_is_empty(Span span);
bool span_has_only(Span span, const char *set);
static inline bool span_is_blank(Span span) { return span_has_only(span, " \t\n"); }
Span span_trim(Span span);
Span span_unquote(Span span);
bool span_equals(Span a, Span b);
bool span_is_one_of(Span span, const char *words); // words: split by spaces
bool span_integer(Span span, int32_t *value);      // also "+4" and "4.0"
bool same_spelling(Span a, Span b);                // so 1 is 1.0
Excerpt span_excerpt(Span span);
#define EXCERPT(...) (span_excerpt(__VA_ARGS__).text)
// For bad input, as in "'Z9' is not a move".
#define FAIL_FOR(fault, bad, cause) FAIL_INPUT(fault, "%s " cause, EXCERPT(bad))

// These consume what they return from the front of `rest`.
Char scan_char(Span *rest);
bool scan_skip(Span *rest, Char expected);
void scan_any_of(Span *rest, const char *set);
static inline void scan_spaces(Span *rest) { scan_any_of(rest, " \t\n"); }
bool scan_digits(Span *rest, int32_t *value);
Span scan_field(Span *rest, Char separator);
Token scan_token(Span *rest);

// One item of a list or an object, which may hold quotes and brackets. It stops before the comma or
// the closing bracket that ends the item.
Span scan_item(Span *rest);

// ---- Colours name sides. Black and red usually open, and are X.

typedef enum { COLOUR_NONE, COLOUR_BLACK, COLOUR_RED, COLOUR_WHITE, COLOUR_YELLOW } Colour;

Colour colour_spelled(Span word);

// Also by its first letter, which is safe only where a mover is expected.
Colour colour_or_initial(Span word);

static inline Side colour_usual_side(Colour colour) {
    return colour == COLOUR_BLACK || colour == COLOUR_RED ? SIDE_X : SIDE_O;
}

// ---- The ways in which logs number their cells.

// BY_NAMES_UP has no numbers, but names such as d1 whose rows count from the bottom.
typedef enum { BY_ROWS, BY_COLUMNS, BY_KEYPAD, BY_PAIRS, BY_DROPS, BY_NAMES_UP } CellOrder;

typedef struct {
    const char *name;
    CellOrder order;
    int32_t base;
} Numbering;

#define NUMBERING_CHOICES                                                                          \
    "'from1', 'from0', 'down1', 'down0', 'keypad', 'rowcol1', 'rowcol0', 'columns1', "             \
    "'columns0' or 'bottom-up'"

// They are counted from 0. NULL past the last.
const Numbering *numbering_at(int index);

bool numbering_read(Span text, const Numbering **numbering, Fault *fault);

// How many numbers it has for a board, or for its longer side if they come in pairs.
int numbering_count(const Numbering *numbering, Rules rules);

// Fails if the numbering is not for such rules.
bool numbering_check(const Numbering *numbering, Rules rules, Fault *fault);

// The cell that `number` stands for. With BY_PAIRS it is the column, and `row` the number before.
bool numbering_cell(const Numbering *numbering, const Board *board, int32_t row, int32_t number,
                    Cell *cell, Fault *fault);

// ---- Readers for the small values that boards and games are made of.

// Whether the text is X or O in any of their spellings.
bool side_spelled(Span text, Side *side);
bool side_read(Span text, Side *side, Fault *fault);

// "1-0", "0-1" or "1/2-1/2", where the first number is that of X. Otherwise RESULT_OPEN.
Result score_spelled(Span text);

// Takes rules such as "5x5k4", "7x6k4+gravity" or "gomoku", and their colon, from the front. Leaves
// `rules` alone where there are none.
bool rules_scan(Span *rest, Rules *rules, Fault *fault);
bool rules_read(Span text, Rules *rules, Fault *fault);

// Takes a name such as "b2" from the front, as a row and a column from 0 that may be off the board.
bool name_scan(Span *rest, int32_t *row, int32_t *column);

// The cell at a row and a column from 0. `text` is how the user wrote it.
bool cell_locate(Rules rules, int32_t row, int32_t column, Span text, Cell *cell, Fault *fault);

// A name, or a number from 1.
bool cell_read(Span text, Rules rules, Cell *cell, Fault *fault);

// Whether the text is one letter, and so under gravity a column. It may be off the board.
bool column_spelled(Span text, Rules rules, int32_t *column);

// A cell, or under gravity a column: by its letter, or by a number up to the width.
bool move_read(Span text, const Board *board, Cell *cell, Fault *fault);

// ---- What a log's column, or a key in a move's object, holds, judged by its usual names.

typedef enum {
    FIELD_GAME,
    FIELD_ORDER,
    FIELD_MOVER,
    FIELD_X_PLAYER,
    FIELD_O_PLAYER,
    FIELD_MOVES,
    FIELD_CELL,
    FIELD_ROW,
    FIELD_COL,
    FIELD_WINNER,
    FIELD_RESULT, // a second column, for the games that have no winner
    FIELD_OPENER,
    FIELD_LEGAL,   // whether an attempt was, or why not
    FIELD_MARK,    // the mover's mark, where another column may have the mover's name
    FIELD_KIND,    // of game, in a log that has several
    FIELD_REASON,  // why the game ended
    FIELD_OPENING, // how many plies were set
    FIELD_ROLES,
} FieldRole;

// A name in lower case, without spaces and punctuation, and cut off if it is very long.
typedef struct {
    char text[64];
} PlainName;

PlainName plain_name(Span name);
bool name_contains(const PlainName *name, const char *words); // any of them, split by spaces
const char *field_role_name(FieldRole role);

// 0 if the name does not suggest the role. The greater the number, the surer it is.
enum { FIT_WEAK = 1, FIT_LIKELY, FIT_SURE };
int field_fit(const PlainName *name, FieldRole role);

// The part of a path that says what it holds: "black" of "info.black.name", and "winner" of
// "result.winner". It is empty if the name is no path.
PlainName plain_name_in_path(Span path);

// Whether the name is that of an id, which tells one game from another and not one move or player.
bool field_is_game_id(Span name);

// The 3 of "move3", or -1 if the name is not that of one of a game's moves.
int field_move_number(const PlainName *name);

// ---- Cuts a written board into the text of each cell. What the texts mean is up to
// board_text.c.

// Fills width * height spans, in reading order.
bool split_board(Span text, Rules rules, Span *cells, Fault *fault);

// Cuts one row into exactly `count` cells.
bool split_row(Span row, int count, Span *cells, Fault *fault);

// The rules and a colon, the cells, and a slash after each row.
enum { BOARD_TEXT_SIZE = sizeof(Name) + MAX_CELLS + MAX_SIZE };

// The order in which a text lists the cells: by rows from the top, by rows from the bottom, or by
// columns, each from the bottom.
typedef enum { BOARD_TOP_DOWN, BOARD_BOTTOM_UP, BOARD_COLUMNS_UP, BOARD_ORDERS } BoardOrder;

bool board_order_read(Span text, BoardOrder *order, Fault *fault);

// `marks` is NULL for the usual spellings.
bool board_read(Span text, const Span *marks, Board *board, Fault *fault);

// `rules` are those of a text that states none.
bool board_read_as(Span text, Rules rules, const Span *marks, BoardOrder order, Board *board,
                   Fault *fault);

bool board_read_cells(const Span *cells, Rules rules, const Span *marks, Board *board,
                      Fault *fault);

// The short cut alone. It takes nine of X, O and '.' with at most one winner, and nothing else.
bool board3x3_read(Span text, Board3x3 *board);

// Writes the canonical text.
void board_write(const Board *board, char out[BOARD_TEXT_SIZE]);

// Writes "5x5k4:", or nothing for 3x3, and returns the end.
char *rules_write_prefix(Rules rules, char *out);

// ---- A game as it is being read: a run of attempts to move, each of which may name its mover.
//
// The readers of text and of logs find the movers and the cells, and this plays them.

// Is told of each refused attempt. The game is the one before it.
typedef struct {
    void (*note)(void *context, const Game *game, Span text, Refusal cause);
    void *context;
} RefusalListener;

// Fill in the first group and leave the rest zero.
typedef struct {
    Game *game;
    const Numbering *numbering; // NULL where cells may only be named
    Fault *fault;
    Span players[2]; // the names of X and O, where they are known beforehand

    // If set, an illegal attempt by a named mover is counted and not an error, as long as the same
    // mover tries again or the game ends.
    bool allows_refusals;
    bool movers_are_names; // so that B and R are no colours
    uint32_t absent_roles; // a bit for each that no key of a move's object has
    RefusalListener listener;
    Span written; // the current attempt, where the caller has it as a field of its own
    int refusals[2];
    int line, fault_line; // of the current attempt, from the caller, and of the one that failed

    Span movers[2];         // the names of X and O that the attempts gave
    Colour colours[2];      // and their colours
    Span labels[2];         // whatever else they were called, such as 1 and -1
    Span score;             // such as 1-0, if the moves end in one
    bool opened;            // who moves first is settled
    bool has_mover;         // the next attempt's mover is named
    bool was_refused;       // the last attempt was
    bool was_foul;          // that attempt, which loses the game unless X is let try again
    bool is_marked_illegal; // the current attempt, by the log
    Refusal marked_cause;
    int book_plies;       // the leading moves that are said to have no mover
    bool padded;          // padding was seen, so no move may follow
    bool needs_numbering; // the fault is that there is none

    // For the reader of text.
    int nesting;          // of quotes and objects
    bool announced;       // a move number was seen, and its move was not
    bool run_closed;      // digits ran together, so they must be the whole game
    bool has_dashed_pair; // so 1-0 is a move, and no score
    bool has_row;         // `row` waits for its column
    int32_t row;
} Transcript;

// Says who makes the next attempt: by side, or by a mark, 1 or 2, a colour or a name.
bool transcript_set_side(Transcript *transcript, Side side);
bool transcript_set_mover(Transcript *transcript, Span mover);

// Whether it is "null", or a word such as "book" for a move that was set.
bool is_no_mover(Span mover);

// Whether the text says yes, as "true" and "1" do.
bool is_truth(Span text);

// These go before and after an attempt of which the log says whether it was legal, under that name.
void transcript_start_marked(Transcript *transcript, Span name, Span value);
bool transcript_end_marked(Transcript *transcript, bool was_read);

// Attempts: at a row and a column from 0 as `text` wrote them, and at a number in the numbering,
// which for pairs is the column that goes with `row`.
bool transcript_play_at(Transcript *transcript, int32_t row, int32_t column, Span text);
bool transcript_play_number(Transcript *transcript, int32_t row, int32_t number);

// An attempt at a cell's name, whose row counts from the bottom under 'bottom-up'.
bool transcript_play_name(Transcript *transcript, int32_t row, int32_t column, Span text);

// An attempt under gravity, at a column from 0.
bool transcript_drop(Transcript *transcript, int32_t column, Span text);

// An empty field, "null" or the like. After a named mover it is an attempt that failed.
bool transcript_pad(Transcript *transcript);

// ---- The words that moves are written in. Each is the first of these that fits: padding, a move
// number, a mover, names, numbers. docs/reference.md gives the same order to users.

// A move whose row and column stand in fields of their own.
bool read_row_and_column(Transcript *transcript, Span row, Span column);

// Fail if a row still waits for its column, and if a move number still waits for its move.
bool check_pair_closed(const Transcript *transcript);
bool check_announced_move(const Transcript *transcript);

// Whether the text is such as "5 1 9" or "2, 3", which read_move_list has a short cut for.
bool are_plain_numbers(const Transcript *transcript, Span text);
// Reads moves among commas, quotes and brackets, in tuples with a mover, and in objects.
bool read_move_list(Transcript *transcript, Span text);

// ---- Games to and from text.

// The rules and a colon, the opener, and each move with a space.
enum { GAME_TEXT_SIZE = sizeof(Name) + sizeof "O:" + MAX_CELLS * sizeof "T20" };

// `numbering` is NULL where cells may only be named.
bool game_read(Span text, const Numbering *numbering, Game *game, Fault *fault);

// Reads the rules, the opener and the moves of a whole game, or of one row of a log, into a game
// that has been started. A fault does not yet name the ply.
bool game_read_part(Transcript *transcript, Span text);

// Reads a log that has a row per move. Any row may repeat the rules or name its mover, as "O:B2".
bool game_read_rows(const Span *rows, int count, const Numbering *numbering, Game *game,
                    Fault *fault);

// The numbers that put a log's rows in order. They count the moves if all are small whole numbers,
// and one is just above the one before it. Others, such as 10, 20, 30 or times, only give an order.
typedef struct {
    bool has_short_step, has_other_number;
} OrderSurvey;

// `previous` is 0 for a game's first row.
void order_survey_add(OrderSurvey *survey, double previous, double order);

static inline bool orders_count_moves(OrderSurvey survey) {
    return survey.has_short_step && !survey.has_other_number;
}

// Fails if a move is missing between two rows.
bool check_no_gap(OrderSurvey survey, double previous, double order, Fault *fault);

// Reads text that is one move, in any way that a game may write it.
bool game_read_cell(Span text, Rules rules, const Numbering *numbering, Cell *cell, Fault *fault);

// The same for a move on a board, where under gravity a column is enough. It may not be legal.
bool move_read_bare(Span text, const Board *board, const Numbering *numbering, Cell *cell,
                    Fault *fault);

// The part of a reply in prose that is its move, or else all of it.
Span reply_move(Span reply, const Board *board, const Numbering *numbering);

// A bare move, or a reply.
bool move_read_any(Span text, const Board *board, const Numbering *numbering, Cell *cell,
                   Fault *fault);

// Writes the canonical text.
void game_write(const Game *game, char out[GAME_TEXT_SIZE]);

#endif
