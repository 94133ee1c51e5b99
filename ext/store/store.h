// ext/store keeps games as rows of ttt_games. schema.c creates the tables. A move reads the game,
// plays it in memory, and writes it with one statement:
//
//     store_load(call, id, &game);  after = game.state;  state_play(&after, ...);
//     store_update(call, &game, &after, NULL);
//
// A game is read from no derived column, because a user's trigger can keep those from being set.
#ifndef TTT_STORE_H
#define TTT_STORE_H

#include "glue/glue.h"
#include "log/log.h"

// ---- The store's tables and triggers: whether they are there, and making them. See sql/store/.
//
// Every format has the same ttt_games. The triggers of format 1 hold the checks themselves, in SQL
// that calls ttt's public functions. Format 3 adds ttt_logged, ttt_grades, and draws in `resigned`.
// Format 4 adds ttt_details, ttt_refusals and the tables of logs. Format 5 knows a logged game by
// other hashes.

enum { STORE_FORMAT = 5 };

// The call fails for a newer format, and for a ttt_games that is not ours.
bool schema_exists(Call *call);
bool schema_is_up_to_date(Call *call);

// An older format may lack it.
bool schema_has_table(Call *call, const char *name);

// Creates what is missing and migrates an older format. Where there is nothing to do, it only
// reads. Returns the store's format, which is the old one if it cannot be written, or 0 on failure.
int schema_ensure(Call *call);

// The same, for a caller that has started a transaction.
bool schema_update(Call *call);

// ---- A game as a row of ttt_games. The triggers, ttt_cells and the prompt all read a row and
// derive its columns here, so they cannot disagree.

// The order in which the triggers and the store's queries pass the columns.
typedef enum {
    // These say what the game is.
    ROW_MOVES,
    ROW_RESIGNED,
    ROW_X_STRATEGY,
    ROW_O_STRATEGY,
    ROW_SEED,
    // These follow from them.
    ROW_BOARD,
    ROW_TURN,
    ROW_WINNER,
    // ttt only fills these in.
    ROW_STARTED_AT,
    ROW_UPDATED_AT,
    ROW_COLUMNS,
} RowColumn;

typedef struct {
    char text[GAME_TEXT_SIZE];
} RowBuffer;

const char *row_column_name(RowColumn column);

// NULL and '' both mean that a column is not given.
bool row_has(const Call *row, RowColumn column);

// Reads the game from the call's arguments, which are the first columns of a row.
bool row_read_state(Call *row, GameState *state);

// The canonical text of a column up to ROW_WINNER, the seed apart. It may be NULL.
const char *row_text(const GameState *state, RowColumn column, RowBuffer *buffer);

typedef struct {
    sqlite3_int64 id;
    GameState state;
} Stored;

// A report is about all games, for which `ids` is NULL, or about those in a JSON array of ids. The
// second function gives them as a table for a query, to which the array is bound as :ids.
bool validate_game_ids(Call *call, sqlite3_value *ids);
const char *chosen_games(const sqlite3_value *ids);

// A query for the games that `clauses` picks, such as "WHERE id > ?1 ORDER BY id", among those that
// `ids` chooses. It is NULL where there is no store.
sqlite3_stmt *store_query(Call *call, const sqlite3_value *ids, const char *clauses);
bool store_next(Call *call, sqlite3_stmt *games, Stored *game);

// These are about the query's current row. A query of one's own may have more columns after its.
enum { STORED_ID = ROW_SEED + 1, STORED_X_PLAYER, STORED_O_PLAYER, STORED_COLUMNS };
NamedGame store_named_game(Call *call, sqlite3_stmt *games, const Stored *game);

// Finding says whether there is such a game, and loading fails if there is none.
bool store_find(Call *call, sqlite3_int64 id, Stored *game);
bool store_load(Call *call, sqlite3_int64 id, Stored *game);

// A game's set opening, and the reason for its ending, which few callers need.
bool store_load_details(Call *call, Stored *game);
const char *store_details_table(Call *call); // for a query, also where the format is older
bool store_write_details(Call *call, sqlite3_int64 id, int opening, Reason reason);

// The newest unfinished game between a person and a strategy.
bool store_find_resumable(Call *call, Stored *game);

bool store_find_current(Call *call, Stored *game);
bool store_load_current(Call *call, Stored *game);
void store_make_current(Call *call, const Stored *game);

// As db_bind_next, with moves, resigned, board, turn and winner. `texts` must outlast the steps.
int store_bind_game(Call *call, sqlite3_stmt *write, int bound, const GameState *state,
                    RowBuffer texts[2]);

// The games with their opening and their reason, which the second reads from that column on.
sqlite3_stmt *store_query_with_details(Call *call, const sqlite3_value *ids);
void store_read_details(Call *call, sqlite3_stmt *row, int column, GameState *state);

// Random, unless ttt_config has set a seed.
int64_t store_new_seed(const Call *call);

// Sets the game's id. The players' names are those of `model`, unless it is NULL.
bool store_insert(Call *call, Stored *game, const Stored *model);

// The one statement that stores a move. It fails if a move or a resignation came since `before`.
// `updated_at` is NULL for the time now.
bool store_update(Call *call, const Stored *before, const GameState *after,
                  sqlite3_value *updated_at);

// A copy of the game's updated_at. Free it with sqlite3_value_free.
bool store_copy_updated_at(Call *call, sqlite3_int64 id, sqlite3_value **updated_at);

// ---- The logs that have been imported.

static inline Parameter as_hash(uint64_t hash) { return as_integer((int64_t)hash); }

// The earlier logs that the new one may be or resemble, in its arena. They have that source, if it
// has any text, and an id below `before`.
LogPrints *store_find_logs(Call *call, const Comparison *comparison, Span source, int64_t before,
                           int *count);

int64_t store_add_log(Call *call, Span source);
bool store_remember_log(Call *call, const LogPrints *log); // once its games are written
bool store_migrate_logs(Call *call);

// ---- The table ttt_grades. A row holds the complete review of some moves at one effort, which is
// the search limit. 3x3 games have none, since the engine knows them at once.

// Starts the review from the sound row of the greatest effort. `effort` is 0 if there is none.
bool kept_grades_recall(Call *call, Review *review, int64_t *effort);

static inline bool start_review_from_store(Call *call, Review *review) {
    int64_t effort;
    review_start(review, call_engine(call), &call->fault);
    return rules_are_3x3(review->game.board.rules) || kept_grades_recall(call, review, &effort);
}

// Replaces the rows of up to that effort.
bool kept_grades_keep(Call *call, const Review *review, int64_t effort);

#endif
