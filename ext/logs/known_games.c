#include "logs/known_games.h"

#include "glue/statement.h"
#include "store/store.h"

#include <stdlib.h>
#include <string.h>

// They are sorted by these members, in this order.
typedef struct {
    uint64_t key; // the origin in a log with ids, and otherwise the place
    uint64_t content;
    bool is_found;
    int32_t refusals;
    sqlite3_int64 id;
} KnownGame;

static int compare_known(const void *first, const void *second) {
    const KnownGame *a = first, *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    if (a->content != b->content) return a->content < b->content ? -1 : 1;
    if (a->is_found != b->is_found) return a->is_found - b->is_found;
    return (a->id < b->id) - (a->id > b->id);
}

static void add_known_game(KnownGames *known, sqlite3_stmt *row) {
    enum { ID, CONTENT, REFUSALS, ORIGIN, LOG_RECORDS, PLACE };
    const LogIdentity *identity = known->identity;
    const uint64_t origin = (uint64_t)sqlite3_column_int64(row, ORIGIN);
    if (!identity->has_ids &&
        origin != identity_of_start(identity, sqlite3_column_int64(row, LOG_RECORDS)))
        return;
    const KnownGame game = {
        .key = identity->has_ids ? origin : (uint64_t)sqlite3_column_int64(row, PLACE),
        .content = (uint64_t)sqlite3_column_int64(row, CONTENT),
        .refusals = sqlite3_column_int(row, REFUSALS),
        .id = sqlite3_column_int64(row, ID),
    };
    buffer_append(&known->games, &game, sizeof game);
}

// One pass over ttt_logged costs less than an index on its hashes would cost each new game.
bool known_games_open(Call *call, const LogIdentity *identity, KnownGames *known) {
    static const char sql[] =
        "SELECT game, content, x_refused + o_refused, origin, log_records, place FROM "
        "main.ttt_logged"
        " WHERE origin IS NOT NULL AND log_records IS %s"
        " AND EXISTS (SELECT 1 FROM main.ttt_games WHERE id = ttt_logged.game)";
    sqlite3_stmt *rows;
    *known = (KnownGames){identity, .games.callbacks = &call->connection->callbacks};
    bool succeeded =
        statement_prepare_format(call, &rows, sql, identity->has_ids ? "NULL" : "NOT NULL");
    for (bool has_row = true; succeeded && has_row;) {
        succeeded = statement_step(call, rows, &has_row);
        if (has_row) add_known_game(known, rows);
    }
    statement_close(call->connection, rows);
    if (!succeeded) return false;
    if (known->games.failed) return FAIL_MEMORY(&call->fault);
    if (known->games.size > 0)
        qsort(known->games.bytes, known->games.size / sizeof(KnownGame), sizeof(KnownGame),
              compare_known);
    return store_query(call, "WHERE id = ?1", &known->by_id);
}

void known_games_close(Call *call, KnownGames *known) {
    statement_close(call->connection, known->by_id);
    buffer_free(&known->games);
}

// How many of the games sort before this one.
static size_t count_before(const KnownGames *known, KnownGame sought) {
    const KnownGame *games = (const KnownGame *)known->games.bytes;
    size_t low = 0, high = known->games.size / sizeof *games;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (compare_known(&games[middle], &sought) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool may_be_same_name(Span a, Span b) { return !a.at || !b.at || span_equals(a, b); }

static bool one_starts_the_other(const Game *a, const Game *b) {
    const int plies = a->plies < b->plies ? a->plies : b->plies;
    return rules_equal(a->board.rules, b->board.rules) && a->first == b->first &&
           memcmp(a->moves, b->moves, (size_t)plies * sizeof *a->moves) == 0;
}

static bool has_grown(const LoggedGame *game, const Match *stored, int stored_refusals) {
    if (game->game.plies != stored->game.plies) return game->game.plies > stored->game.plies;
    return (game->ending != ENDING_NONE && game->ending != stored->ending) ||
           game->refusals[SIDE_X] + game->refusals[SIDE_O] > stored_refusals;
}

// GAME_NEW unless the two are one game at two moments.
static bool compare_with_stored(Call *call, const KnownGames *known, const KnownGame *candidate,
                                const LoggedGame *game, Novelty *novelty) {
    Stored stored;
    bool is_same;
    if (!call_check(call, sqlite3_bind_int64(known->by_id, 1, candidate->id))) return false;
    if (!store_next(call, known->by_id, &stored, &is_same)) return false;
    is_same = is_same && one_starts_the_other(&stored.match.game, &game->game);
    for (Side side = SIDE_X; is_same && side <= SIDE_O; side++) {
        Span name;
        if (!store_player(call, known->by_id, side, &name)) return false;
        is_same = may_be_same_name(name, game->players[side]);
    }
    statement_rewind(known->by_id);
    if (is_same)
        *novelty = has_grown(game, &stored.match, candidate->refusals) ? GAME_GROWN : GAME_KNOWN;
    return true;
}

// Of equal games the last that is not yet found is taken, which keeps them sorted.
bool known_games_find(Call *call, KnownGames *known, int index, const LoggedGame *game,
                      Novelty *novelty, sqlite3_int64 *id) {
    enum { MOST_GAMES_WITH_ONE_ID = 16 }; // beyond that, only an equal game is recognised
    KnownGame *games = (KnownGame *)known->games.bytes, *candidate = NULL;
    *novelty = GAME_NEW;
    if (!games) return true;
    const LogIdentity *identity = known->identity;
    const uint64_t key = identity->has_ids ? identity_origin(identity, game) : (uint64_t)index;
    const uint64_t content = identity_content(game);

    size_t end = count_before(known, (KnownGame){key, content, true, .id = INT64_MAX});
    if (end > 0) candidate = &games[end - 1];
    if (candidate && candidate->key == key && candidate->content == content) {
        *novelty = GAME_KNOWN;
    } else {
        const size_t first = count_before(known, (KnownGame){key, 0, false, .id = INT64_MAX});
        end = count_before(known, (KnownGame){key, UINT64_MAX, true, .id = INT64_MIN});
        if (end - first > MOST_GAMES_WITH_ONE_ID) return true;
        while (*novelty == GAME_NEW && end > first) {
            candidate = &games[--end];
            if (!candidate->is_found && !compare_with_stored(call, known, candidate, game, novelty))
                return false;
        }
    }
    if (*novelty == GAME_NEW) return true;
    candidate->is_found = true;
    *id = candidate->id;
    return true;
}
