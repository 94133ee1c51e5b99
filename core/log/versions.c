#include "log/log.h"

#include <stdlib.h>

static uint64_t hash_span(uint64_t hash, Span text) {
    return split_mix(text.at ? fnv_add(hash, text.at, span_size(text)) : hash);
}

// A spreadsheet may save the id 7 as 7.0, and 007 as 7.
uint64_t hash_id(Span id) {
    enum { EXACT_DIGITS = 15 };
    double number;
    if (span_size(id) <= EXACT_DIGITS && read_decimal(id, &number) && number > -1e15 &&
        number < 1e15 && number == (double)(int64_t)number)
        return split_mix((uint64_t)(int64_t)number);
    return hash_span(FNV_START, id);
}

void fingerprint_game(const NamedGame *named, Fingerprint *print) {
    const Game *game = &named->game;
    const Rules rules = game->board.rules;
    const int facts[] = {rules.width,   rules.height,     rules.k,
                         rules.variant, (int)game->first, (int)named->ending};
    uint64_t hash = FNV_START;
    for (int i = 0; i < COUNT(facts); i++) hash = fnv_add_byte(hash, (uint8_t)facts[i]);
    for (int ply = 0; ply < game->plies; ply++) {
        hash = fnv_add_byte(hash, (uint8_t)cell_row(game->moves[ply]));
        hash = fnv_add_byte(hash, (uint8_t)cell_column(game->moves[ply]));
    }
    print->game =
        hash_span(hash_span(split_mix(hash), named->players[SIDE_X]), named->players[SIDE_O]);
    print->ends_on_board = board_is_over(&game->board);
    print->is_open = !print->ends_on_board && named->ending == ENDING_NONE;
}

// The ids are summed, so that the order of their columns does not matter.
static void fingerprint_records(Comparison *comparison, int index, Fingerprint *print) {
    enum { LONG_ID = 8 };
    static const FieldRole roles[] = {FIELD_X_PLAYER, FIELD_O_PLAYER, FIELD_WINNER, FIELD_MOVER,
                                      FIELD_CELL,     FIELD_ROW,      FIELD_COL,    FIELD_KIND};
    const Log *log = comparison->log;
    const Columns *columns = &log->columns;
    Span fields[MAX_COLUMNS];
    print->text = FNV_START;
    for (int i = 0; i < log_record_count(log, index); i++) {
        table_fields(&log->table, log_record(log, index, i), columns->used, fields);
        for (int role = 0; role < COUNT(roles); role++)
            if (columns->of_role[roles[role]] != NO_COLUMN)
                print->text = hash_span(print->text, fields[columns->of_role[roles[role]]]);
        for (int move = 0; move < columns->moves.count; move++)
            print->text = hash_span(print->text, fields[columns->moves.at[move]]);
        for (int key = 0; i == 0 && key < columns->game.count; key++) {
            print->id += hash_id(fields[columns->game.at[key]]);
            comparison->has_long_ids |= span_size(fields[columns->game.at[key]]) >= LONG_ID;
        }
    }
}

static uint64_t key_of(const Fingerprint *print, PairingKey key, bool with_id) {
    const uint64_t hash = key == KEY_ID ? 0 : key == KEY_TEXT ? print->text : print->game;
    return with_id ? hash + print->id : hash;
}

typedef struct SortedKey {
    uint64_t hash;
    int32_t index;
} SortedKey;

static int compare_keys(const void *first, const void *second) {
    const SortedKey *a = first, *b = second;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : a->index - b->index;
}

// NULL if memory ran out.
static SortedKey *sort_games(Arena *arena, const LogFingerprints *log, PairingKey key,
                             bool with_id) {
    SortedKey *keys = arena_array(arena, log->count, sizeof *keys);
    if (!keys) return NULL;
    for (int i = 0; i < log->count; i++)
        keys[i] = (SortedKey){key_of(&log->games[i], key, with_id), i};
    qsort(keys, (size_t)log->count, sizeof *keys, compare_keys);
    return keys;
}

static const SortedKey *sorted_games(Comparison *comparison, PairingKey key, bool with_id) {
    SortedKey **keys = &comparison->sorted[with_id][key];
    if (!*keys) *keys = sort_games(&comparison->arena, &comparison->prints, key, with_id);
    return *keys;
}

// The place of the first key that is not less than the hash.
static int find_key(const SortedKey *keys, int count, uint64_t hash) {
    int low = 0;
    while (low < count) {
        const int middle = low + (count - low) / 2;
        if (keys[middle].hash < hash)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

// How much the log repeats itself says how much another log may resemble it by chance.
static bool measure_repeats(Comparison *comparison) {
    LogFingerprints *log = &comparison->prints;
    const SortedKey *keys = sorted_games(comparison, KEY_GAME, false);
    if (!keys) return FAIL_MEMORY(comparison->fault);
    for (int first = 0, end = 0; first < log->count; first = end) {
        while (end < log->count && keys[end].hash == keys[first].hash) end++;
        if (keys[first].hash == 0 || end - first == 1) continue;
        const double share = (double)(end - first) / log->legal_count;
        log->twin_share += share;
        if (share > comparison->commonest_share) comparison->commonest_share = share;
    }
    return true;
}

bool comparison_start(Comparison *comparison) {
    enum { WORK_PER_GAME = 256 };
    const Log *log = comparison->log;
    LogFingerprints *prints = &comparison->prints;
    Progress progress = {.callbacks = comparison->arena.callbacks};
    prints->id_columns = log->columns.game.count;
    prints->games = arena_array(&comparison->arena, log->game_count, sizeof(Fingerprint));
    if (!prints->games) return FAIL_MEMORY(comparison->fault);
    for (; prints->count < log->game_count; prints->count++) {
        Fingerprint *print = &prints->games[prints->count];
        LoggedGame game;
        if (!progress_add(&progress, WORK_PER_GAME, comparison->fault)) return false;
        log_game(log, prints->count, NULL, &game);
        print->partner = NO_PARTNER;
        print->is_fragment = game.missing_moves > 0;
        if (!game.other_kind.at) fingerprint_records(comparison, prints->count, print);
        if (!game.is_rejected) fingerprint_game(&game.named, print);
        print->refusals = game.refusals[SIDE_X] + game.refusals[SIDE_O];
        prints->legal_count += !game.is_rejected;
        comparison->unpaired += !game.is_rejected || print->is_fragment;
    }
    return measure_repeats(comparison);
}

typedef enum { CLUE_GAME = 1, CLUE_TEXT, CLUE_OUTER_ID, CLUE_UNFINISHED_ID } Clue;
enum { TINY_LOG = 2, GAMES_AT_THE_START = 1000, GAMES_AT_THE_END = 16 };

static void add_clue(Buffer *marks, Clue clue, uint64_t hash) {
    const uint64_t mark = split_mix(hash + clue) | 1;
    buffer_append(marks, &mark, sizeof mark);
}

// A copy with other id columns, or one that is read under another numbering, has none of the games'
// marks. But it has the same first game or, in any order, the same game with the least hash.
static void add_marks_and_landmarks(const LogFingerprints *log, bool only_changed, Buffer *marks) {
    uint64_t games[2] = {0}, texts[2] = {0}; // the first and the least
    for (const Fingerprint *print = log->games; print < log->games + log->count; print++) {
        const uint64_t mark = key_of(print, KEY_GAME, true) & ~UINT64_C(1);
        if (print->game && (!only_changed || print->change != CHANGE_NONE))
            buffer_append(marks, &mark, sizeof mark);
        if (!games[0]) games[0] = games[1] = print->game;
        if (!texts[0]) texts[0] = texts[1] = print->text;
        if (print->game && print->game < games[1]) games[1] = print->game;
        if (print->text && print->text < texts[1]) texts[1] = print->text;
    }
    for (int i = 0; i < COUNT(games); i++) {
        if (games[i]) add_clue(marks, CLUE_GAME, games[i]);
        if (texts[i]) add_clue(marks, CLUE_TEXT, texts[i]);
    }
}

// Two logs may share only a game that one of them has cut off. That is at the end of the earlier
// and the start of the later, or else it is nearly all that an older copy has.
void add_marks_to_keep(const LogFingerprints *log, Buffer *marks) {
    const bool is_tiny = log->count <= TINY_LOG;
    add_marks_and_landmarks(log, true, marks);
    add_clue(marks, CLUE_OUTER_ID, log->games[0].id);
    if (log->id_columns > 0) add_clue(marks, CLUE_OUTER_ID, log->games[log->count - 1].id);
    for (int i = log->count - 1; i >= 0 && i >= log->count - GAMES_AT_THE_END; i--) {
        const Fingerprint *print = &log->games[i];
        const bool may_go_on = print->is_open || (is_tiny && print->game && !print->ends_on_board);
        if (log->id_columns > 0 ? may_go_on : is_tiny && print->is_open)
            add_clue(marks, CLUE_UNFINISHED_ID, print->id);
    }
}

void add_marks_to_seek(const LogFingerprints *log, Buffer *marks) {
    add_marks_and_landmarks(log, false, marks);
    for (int i = 0; i < log->count && i < (log->id_columns > 0 ? GAMES_AT_THE_START : 1); i++) {
        const Fingerprint *print = &log->games[i];
        const bool is_cut = print->is_open || (log->id_columns > 0 && !print->ends_on_board);
        add_clue(marks, CLUE_UNFINISHED_ID, print->id);
        if (print->is_fragment || (i == 0 && log->count <= TINY_LOG && is_cut))
            add_clue(marks, CLUE_OUTER_ID, print->id);
    }
}

static bool compares_ids(const Comparison *comparison, const LogFingerprints *earlier) {
    return earlier->id_columns > 0 && earlier->id_columns == comparison->prints.id_columns;
}

static int least_of(int a, int b) { return a < b ? a : b; }

// What the pairs of games show beyond their numbers.
typedef struct {
    bool is_varied;   // they are too many kinds of game to agree by accident
    bool is_in_order; // one log starts with the other
} PairPattern;

static Kinship judge_likeness(const Comparison *comparison, const LogFingerprints *earlier,
                              const Likeness *likeness, PairPattern pattern) {
    const LogFingerprints *log = &comparison->prints;
    const bool by_id = compares_ids(comparison, earlier);
    const int agreeing = likeness->agreeing, differing = likeness->differing;
    if (agreeing == 0 && (differing > 0 || !by_id || likeness->cut_short == 0))
        return LOG_IS_ANOTHER;
    if (agreeing == 0) return LOG_IS_UNCLEAR;
    if (differing == 0 &&
        (by_id || pattern.is_in_order || log->legal_count == earlier->legal_count))
        return pattern.is_varied ? LOG_IS_VERSION : LOG_IS_UNCLEAR;
    if (agreeing == likeness->continuing && !by_id) return LOG_IS_ANOTHER;

    // The chance that a game of an unrelated log agrees. Without ids any equal game will do.
    const LogFingerprints *larger = log->legal_count > earlier->legal_count ? log : earlier;
    const double chance = by_id ? comparison->commonest_share : larger->twin_share;
    const double share = (double)agreeing / (agreeing + differing);
    if (differing >= 3 && share <= chance + (1 - chance) / 3) return LOG_IS_ANOTHER;
    double chance_of_all = 1;
    for (int i = 0; i < agreeing && chance_of_all > 0.01; i++) chance_of_all *= chance;
    if (chance_of_all > 0.01 && !by_id)
        return 2 * (agreeing + differing) <= larger->legal_count ? LOG_IS_ANOTHER : LOG_IS_UNCLEAR;
    const bool is_beyond_chance = share >= chance + (1 - chance) * 3 / 4;
    return is_beyond_chance && pattern.is_varied ? LOG_IS_VERSION : LOG_IS_UNCLEAR;
}

bool is_worth_comparing(const Comparison *comparison, const LogFingerprints *earlier, int hits) {
    const int smaller = least_of(comparison->prints.legal_count, earlier->legal_count);
    const Likeness at_best = {.agreeing = least_of(hits, smaller),
                              .differing = smaller - least_of(hits, smaller)};
    return compares_ids(comparison, earlier) ||
           judge_likeness(comparison, earlier, &at_best, (PairPattern){.is_varied = true}) !=
               LOG_IS_ANOTHER;
}

static void pair_games(Comparison *comparison, LogFingerprints *earlier, int stored, int index,
                       Change change) {
    Fingerprint *print = &comparison->prints.games[index];
    earlier->games[stored].partner = index;
    print->partner = stored;
    print->row = earlier->games[stored].row;
    print->change = (uint8_t)change;
    comparison->unpaired -= print->game || print->is_fragment;
}

// Equal games are paired in the order in which they come.
static bool pair_equal_games(Comparison *comparison, LogFingerprints *earlier, PairingKey key) {
    const bool by_id = compares_ids(comparison, earlier);
    const int count = comparison->prints.count;
    const SortedKey *keys = sorted_games(comparison, key, by_id);
    const SortedKey *earlier_keys = sort_games(&comparison->arena, earlier, key, by_id);
    if (!keys || !earlier_keys) return FAIL_MEMORY(comparison->fault);
    for (int i = 0, next = 0; i < earlier->count; i++) {
        const uint64_t hash = earlier_keys[i].hash;
        const Fingerprint *stored = &earlier->games[earlier_keys[i].index];
        if (i == 0 || hash != earlier_keys[i - 1].hash) next = find_key(keys, count, hash);
        if (stored->partner != NO_PARTNER || (key == KEY_TEXT && !stored->text)) continue;
        while (next < count && keys[next].hash == hash &&
               comparison->prints.games[keys[next].index].partner != NO_PARTNER)
            next++;
        if (next == count || keys[next].hash != hash) continue;
        const Fingerprint *print = &comparison->prints.games[keys[next].index];
        Change change = !stored->text || print->id != stored->id ? CHANGE_HASHES : CHANGE_NONE;
        if (print->refusals > stored->refusals) change = CHANGE_EXTEND;
        if (print->game != stored->game) change = CHANGE_REINTERPRET;
        if (!print->is_fragment)
            pair_games(comparison, earlier, earlier_keys[i].index, keys[next].index, change);
    }
    return true;
}

// A name may be missing from a game that was cut off.
static bool one_starts_the_other(const NamedGame *a, const NamedGame *b) {
    for (Side side = SIDE_X; side <= SIDE_O; side++)
        if (a->players[side].at && b->players[side].at &&
            !span_equals(a->players[side], b->players[side]))
            return false;
    const size_t plies = (size_t)least_of(a->game.plies, b->game.plies);
    return rules_equal(a->game.board.rules, b->game.board.rules) &&
           a->game.first == b->game.first &&
           memcmp(a->game.moves, b->game.moves, plies * sizeof(Cell)) == 0;
}

// A log that numbers attempts has more missing numbers than missing plies.
static bool referee_fragment(const Comparison *comparison, int index, const NamedGame *stored,
                             int refusals, LoggedGame *game) {
    const int missing = game->missing_moves;
    for (int plies = least_of(missing, stored->game.plies);
         plies >= missing - refusals && plies >= 0; plies--) {
        log_game(comparison->log, index, &(RefereeOptions){stored, .resumed_at = plies}, game);
        comparison->prints.games[index].resumed_at = (int16_t)plies;
        if (!game->is_rejected && one_starts_the_other(stored, &game->named)) return true;
    }
    return false;
}

// CHANGE_ADD if nothing ties the two games together.
static Change relate_games(const Comparison *comparison, int index, const NamedGame *stored,
                           int refusals, Likeness *likeness) {
    LoggedGame logged;
    const NamedGame *game = &logged.named;
    log_game(comparison->log, index, NULL, &logged);
    if (logged.missing_moves > 0 && !referee_fragment(comparison, index, stored, refusals, &logged))
        return CHANGE_ADD;
    if (!one_starts_the_other(stored, game)) return CHANGE_ADD;
    const int more_plies = game->game.plies - stored->game.plies;
    const bool both_ended = game->ending != ENDING_NONE && stored->ending != ENDING_NONE;
    if (more_plies == 0 && both_ended && game->ending != stored->ending) return CHANGE_ADD;

    if (more_plies != 0 && (more_plies > 0 ? stored : game)->ending != ENDING_NONE) {
        likeness->cut_short++;
    } else {
        likeness->agreeing++;
        likeness->continuing++;
    }
    const bool tells_more = (stored->ending == ENDING_NONE && game->ending != ENDING_NONE) ||
                            logged.refusals[SIDE_X] + logged.refusals[SIDE_O] > refusals;
    return more_plies > 0 || (more_plies == 0 && tells_more) ? CHANGE_EXTEND : CHANGE_NONE;
}

// Pairs a stored game that has no equal with one of the games that have its id. Where many have,
// as in a log without ids, all might be compared with all, and so the work has a budget.
static bool pair_unequal_games(Comparison *comparison, LogFingerprints *earlier,
                               Likeness *likeness) {
    enum { WORK_PER_COMPARISON = 64, LEAST_COMPARISONS = 10000 };
    const bool by_id = compares_ids(comparison, earlier);
    const LogFingerprints *log = &comparison->prints;
    const SortedKey *keys = sorted_games(comparison, KEY_ID, by_id);
    int64_t budget =
        WORK_PER_COMPARISON * (2 * (int64_t)(log->count + earlier->count) + LEAST_COMPARISONS);
    if (!keys) return FAIL_MEMORY(comparison->fault);
    for (int i = 0; i < earlier->count; i++) {
        const Fingerprint *stored = &earlier->games[i];
        const uint64_t id = key_of(stored, KEY_ID, by_id);
        const int first = find_key(keys, log->count, id), end = find_key(keys, log->count, id + 1);
        NamedGame game;
        if (stored->partner != NO_PARTNER || first >= end) continue;
        const bool is_only = by_id && end - first == 1;
        const bool is_sought = comparison->unpaired > 0 && (is_only || budget > 0);
        if (is_sought && !comparison->load_stored(comparison->context, stored->row, &game))
            return false;
        for (int at = first; is_sought && at < end && stored->partner == NO_PARTNER;
             at++, budget--) {
            const Fingerprint *print = &log->games[keys[at].index];
            if (print->partner != NO_PARTNER || (!print->game && !print->is_fragment)) continue;
            if (!is_only && print->ends_on_board && board_is_over(&game.game.board)) continue;
            budget -= WORK_PER_COMPARISON;
            Change change =
                relate_games(comparison, keys[at].index, &game, stored->refusals, likeness);
            const bool is_same_kind =
                rules_equal(game.game.board.rules, comparison->log->settings.rules) ||
                comparison->log->columns.of_role[FIELD_KIND] == NO_COLUMN; // each may count from 1
            if (change == CHANGE_ADD && is_only && is_same_kind && !print->is_fragment)
                change = CHANGE_CORRECT;
            if (change != CHANGE_ADD) pair_games(comparison, earlier, i, keys[at].index, change);
        }
        likeness->differing +=
            stored->partner == NO_PARTNER || log->games[stored->partner].change == CHANGE_CORRECT;
    }
    return true;
}

static PairPattern find_pattern(const Comparison *comparison, const LogFingerprints *earlier,
                                int agreeing) {
    enum { VARIED = 3 };
    const bool by_id = compares_ids(comparison, earlier);
    uint64_t kinds[VARIED] = {0};
    int kind_count = 0, next = 0;
    PairPattern pattern = {.is_in_order = true};
    for (int i = 0; i < earlier->count; i++) {
        const Fingerprint *stored = &earlier->games[i];
        while (next < comparison->prints.count && !comparison->prints.games[next].game) next++;
        if (next < comparison->prints.count) pattern.is_in_order &= stored->partner == next++;
        if (stored->partner == NO_PARTNER || kind_count == VARIED) continue;
        if (stored->game != kinds[0] && stored->game != kinds[1])
            kinds[kind_count++] = stored->game;
    }
    pattern.is_varied = kind_count == VARIED || (by_id && comparison->has_long_ids) ||
                        (2 * kind_count >= agreeing && (by_id || kind_count > 1));
    return pattern;
}

bool compare_logs(Comparison *comparison, LogFingerprints *earlier, Likeness *likeness) {
    const Fingerprint *games = comparison->prints.games;
    int paired = 0;
    *likeness = (Likeness){0};
    if (!pair_equal_games(comparison, earlier, KEY_TEXT)) return false;
    if (!pair_equal_games(comparison, earlier, KEY_GAME)) return false;
    for (int i = 0; i < earlier->count; i++) {
        paired += earlier->games[i].partner != NO_PARTNER;
        likeness->agreeing +=
            earlier->games[i].partner != NO_PARTNER && games[earlier->games[i].partner].game;
    }
    if (paired < earlier->count && !pair_unequal_games(comparison, earlier, likeness)) return false;
    const int left = comparison->prints.legal_count - likeness->agreeing - likeness->cut_short;
    likeness->differing = left > 0 ? least_of(likeness->differing, left) : 0;
    likeness->kinship = judge_likeness(comparison, earlier, likeness,
                                       find_pattern(comparison, earlier, likeness->agreeing));
    return true;
}

// Counts the log's unpaired games between two places, and gives the first.
static int count_unpaired(const LogFingerprints *log, int after, int before, int *first) {
    int count = 0;
    for (int i = before - 1; i > after; i--) {
        if (!log->games[i].game || log->games[i].partner != NO_PARTNER) continue;
        *first = i;
        count++;
    }
    return count;
}

// Without ids, a corrected game is known by its neighbours, or by being the only one that differs.
// A log that has lost its first game and gained a last one has moved on, and corrects nothing.
static void pair_corrections_by_place(Comparison *comparison, LogFingerprints *earlier) {
    const LogFingerprints *log = &comparison->prints;
    int stored = 0, index = 0;
    const bool one_differs = count_unpaired(earlier, -1, earlier->count, &stored) == 1 &&
                             comparison->unpaired == 1 &&
                             count_unpaired(log, -1, log->count, &index) == 1;
    if (one_differs && (stored > 0 || index < log->count - 1 || earlier->count == 1))
        pair_games(comparison, earlier, stored, index, CHANGE_CORRECT);
    for (stored = 0; stored < earlier->count && comparison->unpaired > 0; stored++) {
        const Fingerprint *print = &earlier->games[stored];
        const bool is_last = stored == earlier->count - 1;
        if (print->partner != NO_PARTNER || earlier->count == 1) continue;
        if ((stored > 0 && print[-1].partner == NO_PARTNER) ||
            (!is_last && print[1].partner == NO_PARTNER))
            continue;
        const int after = stored > 0 ? print[-1].partner : -1;
        const int before = is_last ? log->count : print[1].partner;
        const bool are_neighbours = is_last || before == after + 2;
        if (are_neighbours && count_unpaired(log, after, before, &index) > 0 && index == after + 1)
            pair_games(comparison, earlier, stored, index, CHANGE_CORRECT);
    }
}

// A game that is now rejected is removed only where others show that the log is read in a new way.
void accept_as_version(Comparison *comparison, LogFingerprints *earlier) {
    Fingerprint *games = comparison->prints.games;
    bool is_reinterpreted = false;
    if (!compares_ids(comparison, earlier) && comparison->unpaired > 0)
        pair_corrections_by_place(comparison, earlier);
    const bool is_older = earlier->count > 0 && comparison->unpaired == 0 &&
                          earlier->games[earlier->count - 1].partner == NO_PARTNER;
    for (int i = 0; i < earlier->count; i++) {
        comparison->has_mixed_ids |=
            earlier->games[i].partner == NO_PARTNER && !compares_ids(comparison, earlier);
        if (earlier->games[i].partner == NO_PARTNER) continue;
        Fingerprint *print = &games[earlier->games[i].partner];
        is_reinterpreted |= print->change == CHANGE_REINTERPRET && print->game;
        if (print->change == CHANGE_CORRECT && is_older) print->change = CHANGE_WITHHOLD;
    }
    for (int i = 0; i < earlier->count && !is_reinterpreted; i++) {
        const int partner = earlier->games[i].partner;
        if (partner != NO_PARTNER && games[partner].change == CHANGE_REINTERPRET)
            games[partner].change = CHANGE_ADD;
    }
}

void dismiss_as_version(Comparison *comparison, const LogFingerprints *earlier) {
    for (int i = 0; i < earlier->count; i++) {
        if (earlier->games[i].partner == NO_PARTNER) continue;
        Fingerprint *print = &comparison->prints.games[earlier->games[i].partner];
        print->partner = NO_PARTNER;
        print->change = CHANGE_ADD;
        comparison->unpaired += print->game || print->is_fragment;
    }
}
