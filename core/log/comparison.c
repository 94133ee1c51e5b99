// Compares a log with earlier ones. Where their games agree exactly, it says which are known. Where
// they only resemble each other, it works out what a replacement would do, so that the user can be
// asked. docs/logs.md states the rule, under "Importing a log again".
#include "log/log.h"

enum { ENOUGH_PLIES = 30 }; // among the equal games of logs that resemble each other

// ---- A log's games by one of their hashes.

typedef struct {
    uint64_t hash;
    int32_t first, count;
} EqualGames;

typedef struct {
    EqualGames *slots;
    size_t size;
    int32_t *next; // for each game, the next one with its hash, or NO_GAME
} GameIndex;

enum { NO_GAME = -1 };

// Its count is 0 if there are none.
static EqualGames *find_equal(const GameIndex *index, uint64_t hash) {
    size_t at = (size_t)(hash % index->size);
    while (index->slots[at].count > 0 && index->slots[at].hash != hash) at = (at + 1) % index->size;
    return &index->slots[at];
}

static int find_game(const GameIndex *index, uint64_t hash) {
    const EqualGames *equal = find_equal(index, hash);
    return equal->count > 0 ? equal->first : NO_GAME;
}

// Of the games that are not yet known. Check the arena before you use it.
static GameIndex index_games(Arena *arena, const LogPrints *log, HashKind kind) {
    GameIndex index = {.size = 2 * (size_t)log->count + 1};
    index.slots = arena_array(arena, (int)index.size, sizeof *index.slots);
    index.next = arena_array(arena, log->count, sizeof *index.next);
    for (int i = log->count - 1; i >= 0 && !arena->failed; i--) {
        const uint64_t hash = log->games[i].hashes[kind];
        if (!hash || log->games[i].change != CHANGE_ADD) continue;
        EqualGames *equal = find_equal(&index, hash);
        index.next[i] = equal->count > 0 ? equal->first : NO_GAME;
        *equal = (EqualGames){hash, i, equal->count + 1};
    }
    return index;
}

static bool share_hash(const Fingerprint *a, const Fingerprint *b, HashKind kind) {
    return a->hashes[kind] == b->hashes[kind];
}

// ---- Whether two games agree.

static bool are_whole_and_differ(const Fingerprint *a, const Fingerprint *b) {
    return a->ends_on_board && b->ends_on_board && !share_hash(a, b, HASH_MOVES);
}

bool starts_differently(const LogPrints *log, const LogPrints *earlier, const Fingerprint *first) {
    return log->reading == earlier->reading && share_hash(log->games, first, HASH_KEY) &&
           are_whole_and_differ(log->games, first);
}

// Finds a field that the stored record and this one have with different values. The columns that
// make the game are left out, since they may spell it in another way.
static bool find_changed_field(Comparison *comparison, Span stored, int record, Difference *found) {
    const Table *table = &comparison->log->table;
    for (Span key, value; scan_json_member(&stored, &key, &value);) {
        const uint64_t name = hash_name(json_text(key, &comparison->scratch));
        int column = 0;
        while (column < table->names.count && comparison->names[column] != name) column++;
        if (column == table->names.count || comparison->log->columns.makes_game[column]) continue;
        *found = (Difference){0, table_name(table, column), json_text(value, &comparison->scratch),
                              table_field(table, record, column)};
        const bool is_lacking = table->is_json && span_size(found->to) == 0;
        if (!is_lacking && hash_field(name, found->from) != hash_field(name, found->to))
            return true;
    }
    return false;
}

// The store has only one of a game's records.
static bool fields_agree(Comparison *comparison, const Fingerprint *stored, int index) {
    NamedGame game;
    Span fields;
    if (share_hash(stored, &comparison->prints.games[index], HASH_RECORD)) return true;
    if (!comparison->load(comparison, stored->row, &game, &fields)) return false;
    for (int i = 0, record; (record = log_record(comparison->log, index, i)) != NO_RECORD; i++)
        if (!find_changed_field(comparison, fields, record, &(Difference){0})) return true;
    return false;
}

// A game that was cut off may lack a name, and the user may have renamed a stored game's players.
static bool one_starts_the_other(const Fingerprint *print, NamedGame stored,
                                 const NamedGame *logged) {
    bool names_agree = true;
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const Span name = logged->players[side];
        if (name.at && stored.players[side].at)
            names_agree &= span_equals(name, stored.players[side]);
        stored.players[side] = name;
    }
    const Game *a = &stored.game, *b = &logged->game;
    const size_t plies = (size_t)(a->plies < b->plies ? a->plies : b->plies);
    return (names_agree || hash_named_game(&stored) == print->hashes[HASH_GAME]) &&
           rules_equal(a->board.rules, b->board.rules) && a->first == b->first &&
           memcmp(a->moves, b->moves, plies * sizeof(Cell)) == 0;
}

// A log that numbers attempts has more missing numbers than missing plies.
static bool referee_fragment(const Log *log, int index, Fingerprint *print, const NamedGame *stored,
                             LoggedGame *game) {
    const int missing = game->missing_moves;
    int plies = missing < stored->game.plies ? missing : stored->game.plies;
    for (; plies >= missing - print->refusals && plies >= 0; plies--) {
        log_game(log, index, &(RefereeOptions){stored, .resumed_at = plies}, game);
        print->resumed_at = (int16_t)plies;
        if (!game->is_rejected && one_starts_the_other(print, *stored, &game->named)) return true;
    }
    return false;
}

// For two games under one key. CHANGE_CORRECT if they disagree, and CHANGE_ADD if a fragment does
// not fit, which shows nothing.
static Change relate_games(Comparison *comparison, const LogPrints *earlier, Fingerprint *stored,
                           int index) {
    const Log *log = comparison->log;
    const Fingerprint *print = &comparison->prints.games[index];
    if (share_hash(stored, print, HASH_GAME)) {
        if (!fields_agree(comparison, stored, index)) return CHANGE_CORRECT;
        return print->refusals > stored->refusals ? CHANGE_RECORD : CHANGE_NONE;
    }
    NamedGame old;
    LoggedGame new;
    if (are_whole_and_differ(stored, print)) return CHANGE_CORRECT;
    if (!comparison->load(comparison, stored->row, &old, &(Span){0})) return CHANGE_CORRECT;
    log_game(log, index, NULL, &new);
    if (print->missing_moves > 0 && !referee_fragment(log, index, stored, &old, &new))
        return CHANGE_ADD;
    if (!one_starts_the_other(stored, old, &new.named)) return CHANGE_CORRECT;

    int lead = new.named.game.plies - old.game.plies;
    const int refusals =
        print->missing_moves - stored->resumed_at + new.refusals[SIDE_X] + new.refusals[SIDE_O];
    const int more_refusals = refusals - stored->refusals;
    if (lead == 0 && (more_refusals > 0 || print->missing_moves == 0)) lead = more_refusals;
    const Result before = named_game_result(&old), now = named_game_result(&new.named);
    if (before != now && (lead < 0 ? now : before) != RESULT_OPEN) return CHANGE_CORRECT;
    if (lead == 0 && before == now) return print->missing_moves > 0 ? CHANGE_NONE : CHANGE_CORRECT;

    // Any game starts with no moves, so that alone says nothing.
    const bool is_alone = !comparison->prints.has_ids && comparison->prints.count == 1;
    if ((old.game.plies == 0 || new.named.game.plies == 0) &&
        (before != RESULT_OPEN && now != RESULT_OPEN) &&
        (is_alone || !fields_agree(comparison, stored, index)))
        return CHANGE_CORRECT;

    // A game has not gone on if its record is only read in another way.
    const bool may_have_new_rows = log->columns.is_row_per_move &&
                                   (lead != 0 || earlier->reading == comparison->prints.reading);
    if (share_hash(stored, print, HASH_RECORD) && !may_have_new_rows) return CHANGE_CORRECT;
    return lead < 0 ? CHANGE_NONE : CHANGE_EXTEND;
}

// ---- Whether the log is an earlier one again.

static void pair_games(Comparison *comparison, Fingerprint *stored, int index, Change change) {
    Fingerprint *print = &comparison->prints.games[index];
    comparison->unknown -= print->change == CHANGE_ADD && print->hashes[HASH_GAME];
    print->change = stored->change = (uint8_t)change;
    print->row = stored->row;
    print->resumed_at = stored->resumed_at;
}

static bool pair_by_keys(Comparison *comparison, const GameIndex *keys, LogPrints *earlier) {
    bool agrees = true, shares_key = false;
    Fingerprint *const end = earlier->games + earlier->count;
    for (Fingerprint *stored = earlier->games; agrees && stored < end; stored++) {
        const int index = find_game(keys, stored->hashes[HASH_KEY]);
        const Fingerprint *print = index == NO_GAME ? NULL : &comparison->prints.games[index];
        if (!print || (!print->hashes[HASH_GAME] && print->missing_moves == 0)) continue;
        stored->change = (uint8_t)relate_games(comparison, earlier, stored, index);
        agrees = stored->change != CHANGE_CORRECT;
        shares_key |= stored->change != CHANGE_ADD;
    }
    for (Fingerprint *stored = earlier->games; stored < end; stored++) {
        if (!agrees) stored->change = CHANGE_ADD;
        if (stored->change == CHANGE_ADD) continue;
        const int index = find_game(keys, stored->hashes[HASH_KEY]);
        if (comparison->prints.games[index].change == CHANGE_ADD || stored->change == CHANGE_NONE)
            pair_games(comparison, stored, index, stored->change);
    }
    return agrees && shares_key;
}

static uint64_t hash_in_any_order(const LogPrints *log) {
    uint64_t sum = 0;
    for (const Fingerprint *print = log->games; print < log->games + log->count; print++)
        if (print->hashes[HASH_GAME])
            sum += split_mix(print->hashes[HASH_RECORD] + print->hashes[HASH_GAME]);
    return sum;
}

// A game that one earlier log has whole does not also continue that of another.
static void find_same_logs(Comparison *comparison, LogPrints *earlier, int count) {
    LogPrints *log = &comparison->prints;
    const GameIndex keys = index_games(&comparison->log->arena, log, HASH_KEY);
    if (comparison->log->arena.failed) return;
    const uint64_t content = hash_in_any_order(log);
    for (LogPrints *other = earlier; other < earlier + count; other++) {
        const bool has_same_records = hash_in_any_order(other) == content;
        other->is_same = pair_by_keys(comparison, &keys, other) || has_same_records;
        if (other->is_same && other->id > log->id) log->id = other->id;
        for (int i = 0; has_same_records && i < log->count; i++)
            if (log->games[i].hashes[HASH_GAME] && log->games[i].change != CHANGE_RECORD)
                pair_games(comparison, &(Fingerprint){0}, i, CHANGE_NONE);
    }
}

// ---- Whether the games that are still unknown resemble an earlier log.

static bool is_most(int part, int whole) { return part > 0 && 3 * part >= 2 * whole; }

static int count_single_games(const GameIndex *index) {
    int count = 0;
    for (size_t i = 0; i < index->size; i++) count += index->slots[i].count == 1;
    return count;
}

// `by` has an index of the log's games for each kind of hash.
static bool has_similar_moves(Comparison *comparison, const GameIndex *by, int single_games,
                              const LogPrints *earlier) {
    const Fingerprint *games = comparison->prints.games;
    const GameIndex own_moves = index_games(&comparison->log->arena, earlier, HASH_MOVES);
    int shared_keys = 0, keyed = 0, keyed_plies = 0, single = 0, single_plies = 0;
    if (comparison->log->arena.failed) return false;
    for (const Fingerprint *old = earlier->games; old < earlier->games + earlier->count; old++) {
        const uint64_t moves = old->hashes[HASH_MOVES];
        const int index = find_game(&by[HASH_KEY], old->hashes[HASH_KEY]);
        const EqualGames *equal = find_equal(&by[HASH_MOVES], moves);
        if (find_game(&by[HASH_RUN], old->hashes[HASH_RUN]) != NO_GAME) return true;
        const bool is_keyed = index != NO_GAME && share_hash(old, &games[index], HASH_MOVES);
        const bool is_single = equal->count == 1 && find_equal(&own_moves, moves)->count == 1;
        shared_keys += index != NO_GAME && games[index].hashes[HASH_GAME];
        keyed += is_keyed;
        single += is_single;
        if (is_keyed) keyed_plies += games[index].plies;
        if (is_single) single_plies += games[equal->first].plies;
    }
    return (keyed_plies >= ENOUGH_PLIES && is_most(keyed, shared_keys)) ||
           (single_plies >= ENOUGH_PLIES && is_most(single, single_games) &&
            is_most(single, count_single_games(&own_moves)));
}

// With a row for each move, two games may well start with the same record.
static bool is_reread(const Comparison *comparison, const GameIndex *by, const LogPrints *earlier) {
    const LogPrints *log = &comparison->prints;
    int equal = 0, shared_keys = 0, equal_under_key = 0;
    bool differs = false;
    if (comparison->log->columns.is_row_per_move && earlier->reading == log->reading) return false;
    for (const Fingerprint *old = earlier->games; old < earlier->games + earlier->count; old++) {
        const int twin = find_game(&by[HASH_RECORD], old->hashes[HASH_RECORD]);
        const int index = find_game(&by[HASH_KEY], old->hashes[HASH_KEY]);
        equal += twin != NO_GAME;
        differs |= twin != NO_GAME && !share_hash(old, &log->games[twin], HASH_GAME);
        shared_keys += index != NO_GAME;
        equal_under_key += index != NO_GAME && share_hash(old, &log->games[index], HASH_RECORD);
    }
    return differs && (is_most(equal, earlier->count) || is_most(equal, log->count) ||
                       is_most(equal_under_key, shared_keys));
}

// ---- What a replacement would do.

// The first in which a stored game differs from one of the log, or from NO_GAME.
static void note_difference(Comparison *comparison, const Fingerprint *stored, int index) {
    static const char *const names[] = {"moves", "x_player", "o_player", "winner"};
    Similarity *similar = &comparison->similar;
    char old_moves[GAME_TEXT_SIZE], new_moves[GAME_TEXT_SIZE];
    NamedGame old;
    LoggedGame new = {0};
    Span fields;
    if (similar->difference_count == COUNT(similar->differences)) return;
    if (!comparison->load(comparison, stored->row, &old, &fields)) return;
    if (index != NO_GAME) log_game(comparison->log, index, NULL, &new);
    game_write(&old.game, old_moves);
    game_write(&new.named.game, new_moves);
    const Span from[] = {span_of(old_moves), old.players[SIDE_X], old.players[SIDE_O],
                         span_or_none(result_name(named_game_result(&old)))};
    const Span to[] = {span_or_none(index == NO_GAME ? NULL : new_moves), new.named.players[SIDE_X],
                       new.named.players[SIDE_O],
                       span_or_none(result_name(named_game_result(&new.named)))};
    Difference found = {0};
    for (int i = 0; i < COUNT(names) && !found.field.at; i++)
        if (!same_bytes(from[i], to[i])) found = (Difference){0, span_of(names[i]), from[i], to[i]};
    if (!found.field.at && !find_changed_field(comparison, fields, new.record, &found)) return;
    Arena *arena = &comparison->log->arena;
    similar->differences[similar->difference_count++] = (Difference){
        stored->row, found.field, arena_copy(arena, found.from), arena_copy(arena, found.to)};
}

// The first legal game with this hash that has no stored one yet.
static int take_game(const Comparison *comparison, const GameIndex *index, uint64_t hash) {
    EqualGames *equal = find_equal(index, hash);
    for (; equal->count > 0 && equal->first != NO_GAME; equal->first = index->next[equal->first]) {
        const Fingerprint *print = &comparison->prints.games[equal->first];
        if (print->change == CHANGE_ADD && print->hashes[HASH_GAME]) return equal->first;
    }
    return NO_GAME;
}

// Each stored game is paired with the likest game that is left, and so keeps its row.
static void plan_replacement(Comparison *comparison, const GameIndex *by, LogPrints *earlier) {
    static const struct {
        HashKind sought, equal;
    } likenesses[] = {{HASH_KEY, HASH_GAME},  {HASH_RECORD, HASH_GAME},   {HASH_GAME, HASH_GAME},
                      {HASH_KEY, HASH_MOVES}, {HASH_RECORD, HASH_RECORD}, {HASH_MOVES, HASH_MOVES},
                      {HASH_KEY, HASH_KEY}};
    Similarity *similar = &comparison->similar;
    Fingerprint *const end = earlier->games + earlier->count;
    for (int i = 0; i < COUNT(likenesses); i++) {
        for (Fingerprint *stored = earlier->games; stored < end; stored++) {
            const HashKind sought = likenesses[i].sought;
            if (stored->change != CHANGE_ADD) continue;
            const int index = take_game(comparison, &by[sought], stored->hashes[sought]);
            const Fingerprint *print = index == NO_GAME ? NULL : &comparison->prints.games[index];
            if (!print || !share_hash(stored, print, likenesses[i].equal)) continue;
            const bool is_equal = share_hash(stored, print, HASH_GAME);
            stored->resumed_at = 0;
            pair_games(comparison, stored, index, is_equal ? CHANGE_RECORD : CHANGE_CORRECT);
            if (is_equal && fields_agree(comparison, stored, index)) continue;
            similar->changed++;
            note_difference(comparison, stored, index);
        }
    }
    for (const Fingerprint *stored = earlier->games; stored < end; stored++) {
        if (similar->games++ == 0 || stored->row < similar->first) similar->first = stored->row;
        if (similar->games == 1 || stored->row > similar->last) similar->last = stored->row;
        if (stored->change != CHANGE_ADD) continue;
        similar->removed++;
        note_difference(comparison, stored, NO_GAME);
    }
}

static void find_similar_logs(Comparison *comparison, LogPrints *earlier, int count) {
    Similarity *similar = &comparison->similar;
    GameIndex by[HASH_KINDS];
    for (HashKind kind = 0; kind < HASH_KINDS; kind++)
        by[kind] = index_games(&comparison->log->arena, &comparison->prints, kind);
    if (comparison->log->arena.failed) return;
    const int single_games = count_single_games(&by[HASH_MOVES]);
    similar->unknown = comparison->unknown;
    for (LogPrints *other = earlier; other < earlier + count; other++) {
        if (other->is_same) continue;
        hash_runs(other);
        other->is_similar = is_reread(comparison, by, other);
        similar->is_reread |= other->is_similar;
        other->is_similar |= has_similar_moves(comparison, by, single_games, other);
    }
    for (LogPrints *other = earlier; other < earlier + count; other++) {
        if (other->is_similar) plan_replacement(comparison, by, other);
        if (other->is_similar && !comparison->prints.id) comparison->prints.id = other->id;
    }
    // With nothing to change, remove or add, it is the same games after all, in another order.
    if (similar->changed + similar->removed + comparison->unknown > 0) return;
    similar->games = 0;
    for (int i = 0; i < comparison->prints.count; i++)
        if (comparison->prints.games[i].change == CHANGE_RECORD)
            comparison->prints.games[i].change = CHANGE_NONE;
}

void compare_logs(Comparison *comparison, LogPrints *earlier, int count, bool seeks_similar) {
    if (count == 0) return;
    find_same_logs(comparison, earlier, count);
    if (seeks_similar && comparison->unknown > 0) find_similar_logs(comparison, earlier, count);
}
