// core/log reads a file of logged games. log_read, in log.c, shows the steps from top to bottom:
//
//     log_start(&log, callbacks);
//     log_read(&log, bytes, &options, &fault);
//     for (int i = 0; i < log.game_count; i++) log_game(&log, i, NULL, &game);
//     log_free(&log);
//
// A fault from log_read is about the whole file. A game's own fault rejects that game alone.
#ifndef TTT_LOG_H
#define TTT_LOG_H

#include "text/text.h"

#include <float.h>

// ---- The lines of a log. One may end in LF, CRLF or CR, and every kind of file numbers them
// alike.

static inline bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

// `rest` starts with a line's end, or is empty.
void skip_line_end(Span *rest);

// Takes a line and its end.
Span scan_line(Span *rest);

int count_line_ends(Span text);

// Gives the lines of places that come one after another. Start it at the text's first byte.
typedef struct {
    const char *counted; // up to here
    int line;
} LineCounter;

// `at` is not inside a line's end.
int line_counter_advance(LineCounter *counter, const char *at);

// ---- A file's bytes as UTF-8.

typedef enum { ENCODING_UNICODE, ENCODING_DAMAGED_UNICODE, ENCODING_WINDOWS_1252 } Encoding;

// Reads UTF-8, UTF-16 and otherwise Windows-1252, and drops a byte-order mark, a Markdown fence
// around the text, or a comment line above it. `text` lies in `bytes` if they need no change, and
// in `converted` if they do.
bool decode_text(Span bytes, Buffer *converted, Span *text, Encoding *encoding, Fault *fault);

// Appends the character that starts with this unit of UTF-16, and returns how many units it took.
int append_utf16(Buffer *out, Char unit, Char next);

static inline Span buffered_text(const Buffer *buffer) {
    return buffer->size ? (Span){buffer->bytes, buffer->bytes + buffer->size} : span_of("");
}

// ---- The parts of valid JSON.

void skip_json_spaces(Span *rest);

// These take the next item of a list, or member of an object. `rest` starts at the opening bracket.
bool scan_json_item(Span *rest, Span *item);
bool scan_json_member(Span *rest, Span *key, Span *value);

// A key or a value as a field's text, which may lie in `scratch`. null is empty, and true is 1.
Span json_text(Span value, Buffer *scratch);

// ---- A log as text in rows and columns, whatever kind of file it came from.

enum { MAX_COLUMNS = 1000, MAX_FIELD_BYTES = 1024 * 1024, SAMPLED_RECORDS = 200 };

// Why a record cannot be trusted. Its game is rejected, and the rest of the file is read.
typedef enum {
    DAMAGE_NONE,
    DAMAGE_OPEN_QUOTE,
    DAMAGE_BAD_JSON,
    DAMAGE_CUT_OFF,
    DAMAGE_BAD_CHARACTER
} Damage;

const char *record_error_text(Damage damage);

typedef struct {
    uint32_t start; // in the table's text
    int32_t line;   // in the file
    int32_t fields;
    Damage damage;
} Record;

typedef struct {
    Buffer text;    // every field of every record, each followed by a NUL
    Buffer records; // of Record
    KeySet names;   // of the columns, by their number
    bool has_header;
    bool is_of_game_records; // from SGF or PSQ, so its columns are those of game_records.c
    bool states_kind;        // of game, in a column that ttt has made
    Encoding encoding;

    // Each record starts with a field that is in no column: its JSON, as the file had it. It has
    // only the fields that it names, each after its column's number.
    bool keeps_json;
    Progress progress;
} Table;

Table table_start(const Callbacks *callbacks);
void table_free(Table *table);

// Names the next column. An empty or repeated name is made unique.
bool table_add_column(Table *table, Span name, Fault *fault);

// The field without the blanks around it.
Span trim_field(Span field);

// A record is started, given its fields, and ended, which says if memory ran out on the way or
// the user has interrupted.
void table_start_record(Table *table, int line);
void table_add_field(Table *table, Span field);
void table_add_member(Table *table, int column, Span field); // after a record's JSON
bool table_end_record(Table *table, Fault *fault);

// These two are about the latest record.
void table_mark_damage(Table *table, Damage damage);
void table_drop_record(Table *table);

// Counts the work on one record, and now and then asks whether the user has interrupted.
bool table_poll(Table *table, size_t bytes, Fault *fault);

static inline int table_count(const Table *table) {
    return (int)(table->records.size / sizeof(Record));
}

static inline Record *table_record(const Table *table, int index) {
    assert(index >= 0 && index < table_count(table));
    return (Record *)table->records.bytes + index;
}

Span table_name(const Table *table, int column);

// Fills in a record's first `count` fields. Those that it lacks are empty.
void table_fields(const Table *table, int record, int count, Span *fields);
Span table_field(const Table *table, int record, int column);
Span table_json(const Table *table, int record);

static inline bool table_has_object(const Table *table, int record) {
    return table->keeps_json && table->text.bytes[table_record(table, record)->start] == '{';
}

// ---- What a column holds, judged by the first records.

// How many moves the text is written as, up to the first illegal one, or 0 if it is not moves. Any
// numbering will do, since this only tells moves from other text.
int count_written_moves(Span text, Rules rules);

// A whole or decimal number, also as spreadsheets and numpy write it: 2E+00.
bool read_decimal(Span text, double *number);

// ---- Which of a log's columns say what.

enum { NO_COLUMN = -1, MAX_NAMED_COLUMNS = MAX_CELLS + 32 };

// The columns that a user has named outright. A role with no name says that the log has none.
typedef struct {
    int count;
    struct {
        FieldRole role;
        Span name;
    } at[MAX_NAMED_COLUMNS];
} NamedColumns;

typedef struct {
    int count;
    int16_t at[MAX_COLUMNS];
} ColumnList;

typedef struct {
    int of_role[FIELD_ROLES];     // or NO_COLUMN; for the two below, their first
    ColumnList game, moves;       // the game's key, and its moves in one column or in many
    bool makes_game[MAX_COLUMNS]; // it has a role, and is no id
    ColumnList unlisted_ids;      // which might be part of the key, with a row per move
    Colour colours[2];            // of X and O, where their names' columns are called so
    bool players_are_seats;       // such as player1 and player2, which do not say who is X
    bool is_row_per_move;
    bool order_is_per_game; // and no id of the row, so a gap in it may be a missing move
    bool movers_from_zero, opener_from_zero; // 0 and 1, in place of 1 and 2
    bool movers_are_names;                   // so that B and R are no colours

    // A column such as `winner` names a side, where `result` may hold a score or W for a win. It
    // may then do so by these, unless it has others that put their meaning in doubt.
    bool winner_is_side, winner_has_1_and_2, winner_has_initials;
    bool winner_has_losses; // as L, so W is no colour
    bool winner_is_named;   // by the caller
    int used;               // how many leading columns cover all of these
} Columns;

static inline bool has_role(const Columns *columns, FieldRole role) {
    return columns->of_role[role] != NO_COLUMN;
}

static inline bool has_moves(const Columns *columns) {
    return has_role(columns, FIELD_MOVES) || columns->is_row_per_move;
}

// Whether this could be a name in a header.
bool is_column_name(Span name, const NamedColumns *named);

// Whether a value at a path such as info.black.name could get a role, and so needs a column.
bool is_wanted_path(Span path, Span json, const NamedColumns *named);

// What neither the caller nor a usual name says: a column for the moves, and which of the unlisted
// ids is no part of the key.
enum { NO_ID = -1, ALL_IDS = MAX_COLUMNS, MOST_GUESSES = 8 };
typedef struct {
    FieldRole role;
    int column; // or NO_COLUMN
    int id_left_out;
} Guess;

bool columns_find(const Table *table, const NamedColumns *named, Rules rules, Guess guess,
                  Columns *columns, Fault *fault);
int list_guesses(const Table *table, const Columns *columns, Rules rules,
                 Guess guesses[MOST_GUESSES]);
bool refuse_tie(const Table *table, FieldRole role, int first, int second, Fault *fault);

// Whether a game's name, as a log spells it, is one that ttt knows, and one that has these rules.
bool is_known_kind(Span name);
bool is_kind_of(Span name, Rules rules);
bool are_of_one_kind(Rules a, Rules b);

// Sets the rules if the log names exactly one game that ttt knows.
void find_stated_rules(const Table *table, Rules *rules);

ColumnList columns_with_role(const Columns *columns, FieldRole role);

// ---- Finds how a CSV file is written, by trying each separator on its first records, and reads
// it.

// Leaves the table with its columns named, and without the header and any title above it.
bool dialect_read(Span text, Rules rules, const NamedColumns *named, Table *table, Fault *fault);

// ---- What a log says about how a game ended.

// What the log calls X and O. A name that is not known has no text.
typedef struct {
    Span names[2], labels[2];
    Colour colours[2];
    bool takes_initials; // of colours, even if the log has no others
    bool may_be_score;   // in which W is a win
    Side opener;
} SideNames;

// Reads a winner, a score, a draw, or a side with a word for winning or losing, as in "winner1st"
// and "X resigned". RESULT_OPEN if it is none of these, or could mean either side.
// It sets the reason if the words give one.
Result result_spelled(Span text, const SideNames *sides, Reason *reason);

Reason reason_spelled(Span text);

// ---- A game from a file that is no table, on its way to becoming a row of one.

// Stands for the name of a player who has none.
#define UNKNOWN_PLAYER "?"

// ---- Gomocup's PSQ files. A move is its column and its row from 1, and the milliseconds that it
// took:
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

bool looks_like_psq(Span text);
bool looks_like_psq_name(Span line); // and not like one of the file's other lines

// Makes a row of each game. `rules` are the caller's, or all zero. Several files may have been
// joined.
bool psq_read(Span text, Rules rules, Table *table, Fault *fault);

// ---- The Smart Game Format. Black opens and is X, and a move is its column and its row as
// letters:
//
//     (;GM[4]SZ[15]PB[minnow]PW[pike]RE[B+R];B[hh];W[ii](;B[ih])(;B[gg]C[a variation]))

bool looks_like_sgf(Span text);

// Makes a row of each game's main line.
bool sgf_read(Span text, Rules rules, Table *table, Fault *fault);

// ---- The log, and its games.

enum { MAX_LOG_BYTES = 500 * 1000 * 1000 };

typedef struct {
    const Numbering *numbering; // NULL where cells may only be named
    Rules rules;                // of games that state none
} LogSettings;

typedef struct {
    LogSettings settings;
    bool has_rules; // from the caller, and not by default
    NamedColumns named;

    // Fills the table if the text is JSON, and says whether it is.
    bool (*read_json)(void *context, Span text, const NamedColumns *named, Table *table,
                      bool *is_json);
    void *context;
} LogOptions;

// Settings that fit a log better than those that it was given.
typedef struct {
    uint32_t numberings; // a bit for each, as numbering_at counts them
    char names[128];     // of those numberings, for a message
    const char *rules;   // or NULL
} BetterSettings;

typedef struct {
    Table table;
    Columns columns;
    LogSettings settings;
    int game_count;

    // In a log with a row per move: its records by game and in order, and where each game starts.
    Buffer attempts, starts;
    OrderSurvey orders;
    int first_order; // of a whole game, where the orders count moves

    Buffer scratch;
    uint32_t absent_roles; // a bit for each that the caller says no column has
    BetterSettings better;
    int unconfirmed_count;
    Guess unconfirmed[MOST_GUESSES];
} Log;

typedef struct {
    Game game;
    Span players[2]; // a name that is not known has no text
    Ending ending;
} NamedGame;

static inline Result named_game_result(const NamedGame *named) {
    return result_of(&named->game.board, named->ending);
}

// Its texts lie in the Log.
typedef struct {
    int record, line; // the first
    bool is_rejected;
    bool needs_numbering; // which is why it is rejected
    Span other_kind;      // of game, which is why it is rejected
    int missing_moves;    // before its first row, which is why it is rejected
    Fault fault;
    int cause_size; // in the fault's message, before the words that tell which game it is
    NamedGame named;
    int refusals[2];
    Reason reason;
    int32_t opening;     // the plies that were set
    Span unknown_result; // what the log says of the result, if that is not understood
} LoggedGame;

typedef struct {
    const NamedGame *start; // for a game whose first rows are missing: where to take them from
    int resumed_at;         // and how many plies
    RefusalListener listener;
} RefereeOptions;

void log_start(Log *log, const Callbacks *callbacks);
void log_free(Log *log);

bool log_read(Log *log, Span bytes, const LogOptions *options, Fault *fault);

// `options` may be NULL.
void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game);

// A game's records, in the order of its moves.
int log_record_count(const Log *log, int game);
int log_record(const Log *log, int game, int index);

// ---- Sorts the records of a log into games, which keep the order of their first records.

// For an order that is no number. It sorts first.
#define NO_ORDER (-DBL_MAX)

typedef struct {
    double order; // the record's number if the log has no order, or NO_ORDER
    int32_t game, record;
} Attempt;

// In their order.
const Attempt *attempts_of_game(const Log *log, int game, int *count);

bool group_records(Log *log, Fault *fault);

// ---- Referees one game of a log.

// False if the game is rejected, with a fault that names the line and the ply.
bool referee_logged_game(const Log *log, int index, LogSettings settings,
                         const RefereeOptions *options, LoggedGame *game);

// ---- Whether the games confirm a reading. Other numberings and rules are only ever named: the
// user chooses.

#define SEE_OTHER_SHAPES "with SQL as the manual shows in logs.md, under \"Other shapes\""

// Finds the columns, with the guesses that the games confirm.
bool confirm_columns(Log *log, const NamedColumns *named, Fault *fault);

// For a log without moves. Fails, and says what it has, unless each row is a game's result.
bool check_has_results(const Log *log, Fault *fault);

// Fails if the log needs a numbering, and notes any settings that fit better.
bool check_numbering_fits(Log *log, Fault *fault);

// For an import, which should store nothing that is probably misread.
bool check_settings_fit(Log *log, Fault *fault);

// ---- Writes a game for other programs, in a form that the readers here take back.

// `format` is "sgf", "psq" or a numbering, which has room for the moves alone.
bool write_game(const NamedGame *game, Span format, const Printer *out, Fault *fault);

// ---- What tells a logged game from others: hashes, of which 0 stands for none.

typedef enum {
    HASH_KEY,    // of its ids, or else of its place in the log
    HASH_RECORD, // of its first record
    HASH_MOVES,
    HASH_GAME, // of its players, moves and ending. A rejected game has none.
    HASH_RUN,  // of the moves of the six games up to it, if four of those differ
    HASH_KINDS,
} HashKind;

// What an import does with a game.
typedef enum {
    CHANGE_ADD, // for a stored game: it has no partner in the log
    CHANGE_NONE,
    CHANGE_RECORD,  // the game is the same, and what its log says about it is written anew
    CHANGE_EXTEND,  // it has gone on
    CHANGE_CORRECT, // it differs from the stored game
    CHANGE_KINDS,
} Change;

typedef struct {
    uint64_t hashes[HASH_KINDS];
    int64_t row; // its id in the store, once that is known
    uint32_t x_name;
    int32_t refusals;
    int16_t plies;
    int16_t resumed_at; // the plies that a fragment takes from its stored game
    uint8_t change;
    bool is_open;
    int32_t missing_moves; // a fragment's first attempts, which are not in the log
} Fingerprint;

typedef struct {
    int64_t id;       // in the store, or 0
    uint64_t reading; // a hash of its numbering, rules and columns
    Fingerprint *games;
    int count;
    bool has_ids;
    bool is_same, is_similar; // for an earlier log, beside the one that is imported
} LogPrints;

uint64_t hash_text(uint64_t hash, Span text);
uint64_t hash_name(Span name);
uint64_t hash_field(uint64_t name, Span value);
uint64_t hash_named_game(const NamedGame *named);
uint64_t hash_moves(Span moves, uint64_t game); // their canonical text, and their game's hash

typedef struct {
    uint64_t names, fields, ids;
} RecordHashes;

RecordHashes hash_json_record(Span json, bool finds_ids, Buffer *scratch);
void fingerprint_game(const NamedGame *named, Fingerprint *print);

// These finish a log's fingerprints. The first makes keys of ids, and is false without memory.
bool number_repeated_ids(LogPrints *log, const Callbacks *callbacks);
void hash_runs(LogPrints *log);

// The store indexes logs by marks, so that an import need not look at all of them. Two logs are
// compared if the marks that they share stand for enough plies.
enum { ENOUGH_PLIES = 30 };

// Prints them as a JSON array.
void print_marks(const LogPrints *log, bool are_sought, const Printer *out);

// ---- Compares a log that is being imported with earlier ones.

// Its texts last until the next game is loaded.
typedef struct {
    NamedGame named;
    Span fields;
} StoredGame;

typedef struct {
    int64_t game;
    Span field, from, to;
} Difference;

// The stored games that a log resembles, and what replacing them would do.
typedef struct {
    int games;
    int64_t first, last;
    bool is_reread; // they have the log's records, read under other settings
    int unknown;    // of the log's games
    int changed, removed;
    int difference_count;
    Difference differences[3];
} Similarity;

// Fill in the first group and leave the rest zero.
typedef struct {
    const Log *log;
    bool (*load_stored)(void *context, int64_t row, StoredGame *game); // it remembers a failure
    void *context;
    Arena arena;
    Buffer scratch;
    Fault *fault;

    uint64_t names[MAX_COLUMNS]; // a hash of each column's
    LogPrints prints;
    int unknown; // legal games that are in no earlier log
    Similarity similar;
} Comparison;

bool fingerprint_log(Comparison *comparison);

// Sets each game's change, and the log's id if it is an earlier one again. If it finds similar
// logs, the changes are those of a replacement.
bool compare_logs(Comparison *comparison, LogPrints *earlier, int count, bool seeks_similar);

#endif
