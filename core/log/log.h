// core/log reads a file of logged games. log_read, in log.c, shows the steps from top to bottom:
//
//     Log log = {.arena.callbacks = callbacks};
//     log_read(&log, bytes, &options, &fault);
//     for (int i = 0; i < log.game_count; i++) log_game(&log, i, NULL, &game);
//     arena_free(&log.arena);
//
// A fault from log_read is about the whole file. A game's own fault rejects that game alone.
#ifndef TTT_LOG_H
#define TTT_LOG_H

#include "text/text.h"

// ---- A file's bytes as UTF-8.

typedef enum { ENCODING_UNICODE, ENCODING_DAMAGED_UNICODE, ENCODING_WINDOWS_1252 } Encoding;

// Reads UTF-8, UTF-16 and otherwise Windows-1252, and drops a byte-order mark, a Markdown fence
// around the text, or a comment line above it. The text moves to `arena` if it has to change.
bool decode_text(Span *text, Arena *arena, Encoding *encoding, Fault *fault);
// What is no character is written as U+FFFD.
void append_utf8(Buffer *out, Char c);
// The character of one unit of UTF-16, or of two if it is beyond U+FFFF.
Char join_utf16(Char unit, Char next);

// A line may end in LF, CRLF or CR, and every kind of file numbers them alike.
static inline bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
Span scan_line(Span *rest); // and its end
int count_line_ends(Span text);

// Gives the lines of places that come one after another, and lie inside no line's end.
typedef struct {
    const char *counted; // up to here
    int line;
} LineCounter;

static inline int line_counter_advance(LineCounter *counter, const char *at) {
    counter->line += count_line_ends((Span){counter->counted, at});
    counter->counted = at;
    return counter->line;
}

// ---- A log as text in rows and columns, whatever kind of file it came from.

enum { MAX_COLUMNS = 1000, MAX_FIELD_BYTES = 1024 * 1024 };
enum { NO_COLUMN = -1, JSON_COLUMN = MAX_COLUMNS + 1 }; // which has the record as the file had it

typedef struct {
    uint32_t start, end; // in the table's text
    int32_t line;        // in the file
    int32_t fields;      // up to its last one
    const char *damage;  // why it cannot be trusted, which rejects its game alone, or NULL
} Record;

typedef struct {
    Buffer text;    // each field, between its column as a uint16_t and a NUL
    Buffer records; // of Record
    Buffer scratch;
    KeySet names; // of the columns, by their number
    Record next;  // that is being read
    bool has_long_field;
    bool has_header, is_json;
    bool is_of_game_records; // from SGF or PSQ, so its columns are those of game_records.c
    bool states_kind;        // of game, in a column that ttt has made
    Encoding encoding;
    Progress progress;
} Table;

Table table_start(Arena *arena);
// Names the next column. An empty or repeated name is made unique.
void table_add_column(Table *table, Span name);
// The field without the blanks around it.
Span trim_field(Span field);
// A record is given its fields and then ended, which fails past a limit, if memory ran out on the
// way, or if the user has interrupted.
void table_add_field(Table *table, int column, Span field);
bool table_end_record(Table *table, int line, Fault *fault);
// Counts the work on one record, and now and then asks whether the user has interrupted.
bool table_poll(Table *table, size_t bytes, Fault *fault);

static inline int table_count(const Table *table) {
    return (int)(table->records.size / sizeof(Record));
}
static inline Record *table_record(const Table *table, int index) {
    assert(index >= 0 && index < table_count(table));
    return (Record *)table->records.bytes + index;
}
static inline Span table_name(const Table *table, int column) {
    return key_set_key(&table->names, column);
}
// Fills in a record's fields in `count` columns from `first` on. Those that it lacks are empty.
void table_fields(const Table *table, int record, int first, int count, Span *fields);
Span table_field(const Table *table, int record, int column);
// It has no text unless the record was one in the file.
static inline Span table_json_object(const Table *table, int record) {
    const Span json = table->is_json ? table_field(table, record, JSON_COLUMN) : span_of("");
    return *json.at == '{' ? json : (Span){0};
}

// ---- The parts of valid JSON.

// These take the next item of a list, or member of an object. `rest` starts at the opening bracket.
bool scan_json_item(Span *rest, Span *item);
bool scan_json_member(Span *rest, Span *key, Span *value);
// A key or a value as a field's text, which may lie in `scratch`. null is empty, and true is 1.
Span json_text(Span value, Buffer *scratch);

// ---- Which of a log's columns say what.

enum { MAX_NAMED_COLUMNS = MAX_CELLS + 32 };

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

// What the log calls X and O. A name that is not known has no text.
typedef struct {
    Span names[2], labels[2];
    Colour colours[2];
    bool takes_initials; // of colours, even if the log has no others
    bool may_be_score;   // in which W is a win
    Side opener;
} SideNames;

static inline void number_sides(SideNames *sides, bool from_zero) {
    sides->labels[SIDE_X] = span_of(from_zero ? "0" : "1");
    sides->labels[SIDE_O] = span_of(from_zero ? "1" : "2");
}

typedef struct {
    int of_role[FIELD_ROLES];     // or NO_COLUMN; for the two below, their first
    ColumnList game, moves;       // the game's key, and its moves in one column or in many
    bool makes_game[MAX_COLUMNS]; // it has a role, and is no id
    ColumnList unlisted_ids;      // which might be part of the key, with a row per move
    bool players_are_seats;       // such as player1 and player2, which do not say who is X
    bool is_row_per_move;
    bool order_is_per_game; // and no id of the row, so a gap in it may be a missing move
    bool movers_from_zero, opener_from_zero; // 0 and 1, in place of 1 and 2
    bool movers_are_names;                   // so that B and R are no colours
    SideNames sides;                         // as far as the columns' names and first values tell
    bool winner_is_side;  // as in `winner`, where `result` may hold a score or W for a win
    bool winner_is_named; // by the caller
    int used;             // how many leading columns cover all of these
} Columns;

static inline bool has_role(const Columns *columns, FieldRole role) {
    return columns->of_role[role] != NO_COLUMN;
}

static inline bool has_moves(const Columns *columns) {
    return has_role(columns, FIELD_MOVES) || columns->is_row_per_move;
}

ColumnList columns_with_role(const Columns *columns, FieldRole role);

// Whether this could be a name in a header.
bool is_column_name(Span name, const NamedColumns *named);
// Whether a value at a path such as info.black.name could get a role, and so needs a column.
bool is_wanted_path(Span path, Span json, const NamedColumns *named);
// How many moves the text is written as, up to the first illegal one, or 0 if it is not moves. Any
// numbering will do, since this only tells moves from other text.
int count_written_moves(Span text, Rules rules);

// What neither the caller nor a usual name says: a column for the moves, and which of the unlisted
// ids is no part of the key.
enum { NO_ID = -1, ALL_IDS = MAX_COLUMNS, MOST_GUESSES = 8 };
typedef struct {
    FieldRole role;
    int column; // or NO_COLUMN
    int id_left_out;
} Guess;

// ---- What a log says about how a game ended.

// Reads a winner, a score, a draw, or a side with a word for winning or losing, as in "winner1st"
// and "X resigned". RESULT_OPEN if it is none of these, or could mean either side.
// It sets the reason if the words give one.
Result result_spelled(Span text, const SideNames *sides, Reason *reason);
Reason reason_spelled(Span text);

// ---- The log, and its games.

typedef struct {
    const Numbering *numbering; // NULL where cells may only be named
    Rules rules;                // of games that state none
} LogSettings;

// Settings that fit a log better than those that it was given.
typedef struct {
    uint32_t numberings; // a bit for each, as numbering_at counts them
    char names[128];     // of those numberings, for a message
    const char *rules;   // or NULL
} BetterSettings;

// For an order that is no number. It sorts first.
#define NO_ORDER (-1e308)

typedef struct {
    double order; // the record's number if the log has no order, or NO_ORDER
    int32_t game, record;
} Attempt;

// Fill in the first group and leave the rest zero.
typedef struct {
    Arena arena;
    LogSettings settings;
    bool has_rules; // from the caller, and not by default
    NamedColumns named;

    Table table;
    Columns columns;
    int game_count;
    Attempt *attempts; // with a row per move: all records, by game and in order
    int32_t *starts;   // where each game starts in those, and where the last ends
    OrderSurvey orders;
    int first_order;       // of a whole game, where the orders count moves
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
    size_t cause_size; // in the fault's message, before the words that tell which game it is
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

// Fills the log's table if the text is JSON, which it then marks.
typedef bool JsonLogReader(void *context, Span text, Log *log);
bool log_read(Log *log, Span bytes, JsonLogReader *read_json, void *context, Fault *fault);
// `options` may be NULL.
void log_game(const Log *log, int index, const RefereeOptions *options, LoggedGame *game);
// A game's records, in the order of its moves, or NO_RECORD after the last.
enum { NO_RECORD = -1 };
static inline int log_record(const Log *log, int game, int index) {
    if (!log->columns.is_row_per_move) return index == 0 ? game : NO_RECORD;
    const int at = log->starts[game] + index;
    return at < log->starts[game + 1] ? log->attempts[at].record : NO_RECORD;
}
// As log_game, under any settings. False if it is rejected, with a fault that names the line and
// ply.
bool referee_logged_game(const Log *log, int index, LogSettings settings,
                         const RefereeOptions *options, LoggedGame *game);

// ---- The steps of log_read.

// CSV, without the header and any title above it.
bool csv_read(Span text, Log *log, Fault *fault);
// SGF and PSQ, of which several may have been joined.
bool has_game_records(Span text);
bool game_records_read(Span text, Log *log, Fault *fault);
bool looks_like_psq_name(Span line); // and not like one of the file's other lines
#define UNKNOWN_PLAYER "?"
#define SEE_OTHER_SHAPES "with SQL as the manual shows in logs.md, under \"Other shapes\""

// The first column that names a game. It sets the rules if that is one game, which ttt knows.
int find_kind_column(const Table *table, Rules *rules);
// The rules that a game's name stands for, as a log spells it, or k = 0.
Rules rules_of_kind(Span name);
const char *kind_of_rules(Rules rules); // as the name of its usual rules
bool is_kind_of(Span name, Rules rules);
// Finds the columns, with the guesses that the games confirm. It uses the next four.
bool confirm_columns(Log *log, Fault *fault);
bool columns_find(Log *log, Guess guess, Fault *fault); // and groups the records
int list_guesses(const Log *log, Guess guesses[MOST_GUESSES]);
bool refuse_tie(const Table *table, FieldRole role, int first, int second, Fault *fault);
// For a log without moves. Fails, and says what it has, unless each row is a game's result.
bool check_has_results(const Log *log, Fault *fault);
// Sorts the records into games, which keep the order of their first records.
bool group_records(Log *log, Fault *fault);
// A whole or decimal number, also as spreadsheets and numpy write it: 2E+00.
bool read_decimal(Span text, double *number);
// Fails if the log needs a numbering. Settings that fit better are only named: the user chooses.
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
    bool is_open, ends_on_board;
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

uint64_t hash_name(Span name);
uint64_t hash_field(uint64_t name, Span value);
uint64_t hash_named_game(const NamedGame *named);
uint64_t hash_moves(Span moves, uint64_t game); // their canonical text, and their game's hash

typedef struct {
    uint64_t names, fields, ids;
} RecordHashes;

RecordHashes hash_json_record(Span json, bool finds_ids, Buffer *scratch);
void fingerprint_game(const NamedGame *named, Fingerprint *print);

// These finish a log's fingerprints. The first makes keys of ids.
void number_repeated_ids(LogPrints *log, Arena *arena);
void hash_runs(LogPrints *log);

// ---- Compares a log that is being imported with earlier ones.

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
typedef struct Comparison {
    Log *log;
    // Loads a stored game, whose texts last until the next. It remembers a failure.
    bool (*load)(struct Comparison *comparison, int64_t row, NamedGame *game, Span *fields);

    Buffer scratch;
    uint64_t names[MAX_COLUMNS]; // a hash of each column's
    LogPrints prints;
    int unknown; // legal games that are in no earlier log
    Similarity similar;
} Comparison;

bool fingerprint_log(Comparison *comparison, Fault *fault);
// Of an earlier log and its first game. If this is true, it is not the same log.
bool starts_differently(const LogPrints *log, const LogPrints *earlier, const Fingerprint *first);
// Sets each game's change, and the log's id if it is an earlier one again. If it finds similar
// logs, the changes are those of a replacement. Check the log's arena afterwards.
void compare_logs(Comparison *comparison, LogPrints *earlier, int count, bool seeks_similar);

#endif
