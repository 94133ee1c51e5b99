#include "tables/tables.h"

#include <stdlib.h>

// A competitor's key is its rules, its player and its strategy. Each is an int32_t for its size,
// or -1 for NULL, and then its text.
static void add_key_part(Buffer *key, Span text) {
    const int32_t size = text.at ? (int32_t)span_size(text) : -1;
    buffer_append(key, &size, sizeof size);
    if (text.at) buffer_append(key, text.at, span_size(text));
}

static Span take_key_part(const char **key) {
    int32_t size;
    memcpy(&size, *key, sizeof size);
    const char *text = *key + sizeof size;
    *key = size < 0 ? text : text + size;
    return size < 0 ? (Span){0} : (Span){text, text + size};
}

// A finished game between two different competitors.
typedef struct {
    int32_t opener, responder;
    uint64_t moves; // a hash of them, and of the side that opened
    Value result;   // for the opener
} CountedGame;

// The competitor's number in `keys`, or -1 if memory ran out.
static int32_t find_competitor(League *league, Span rules, Span player, Strategy strategy,
                               Buffer *key) {
    key->size = 0;
    add_key_part(key, rules);
    add_key_part(key, player);
    add_key_part(key, strategy_name(strategy) ? span_of(strategy_name(strategy)) : (Span){0});
    return key->failed ? -1 : key_set_add(&league->keys, key->bytes, key->size);
}

// Until the competitors are listed, a seat's `earlier_seat` holds its competitor's key.
static bool add_game(Call *call, League *league, sqlite3_stmt *row, const Stored *stored,
                     Buffer *key, Buffer *counted) {
    const Game *game = &stored->match.game;
    const Name rules = rules_name(game->board.rules);
    const Result result = match_result(&stored->match);
    int32_t keys[2];
    for (Side side = SIDE_X; side <= SIDE_O; side++) {
        const Span player = store_player(call, row, side);
        keys[side] = find_competitor(league, span_of(rules.text), player,
                                     stored->match.players.strategies[side], key);
        if (keys[side] < 0) return FAIL_MEMORY(&call->fault);
        buffer_append(&league->seats, &(Seat){stored->id, keys[side]}, sizeof(Seat));
    }
    if (result == RESULT_OPEN || keys[SIDE_X] == keys[SIDE_O]) return true;
    const CountedGame record = {
        .opener = keys[game->first],
        .responder = keys[side_other(game->first)],
        .moves = fnv_add(fnv_add_byte(FNV_START, (uint8_t)game->first), game->moves,
                         (size_t)game->plies * sizeof(Cell)),
        .result = value_of_result(result, game->first),
    };
    buffer_append(counted, &record, sizeof record);
    return true;
}

static bool read_games(Call *call, sqlite3_value *ids, League *league, Buffer *counted) {
    Buffer key = {.callbacks = league->seats.callbacks};
    sqlite3_stmt *games = store_query(call, ids, "");
    for (Stored game; store_next(call, games, &game);)
        call_require(call, add_game(call, league, games, &game, &key, counted));
    buffer_free(&key);
    if (league->seats.failed || counted->failed) call_check(call, SQLITE_NOMEM);
    return db_close(call, games);
}

int compare_texts(Span a, Span b) {
    if (!a.at || !b.at) return (a.at != NULL) - (b.at != NULL);
    const size_t shorter = span_size(a) < span_size(b) ? span_size(a) : span_size(b);
    const int order = memcmp(a.at, b.at, shorter);
    return order ? order : (span_size(a) > shorter) - (span_size(b) > shorter);
}

static int compare_names(const void *first, const void *second) {
    const Competitor *a = first, *b = second;
    int order = compare_texts(a->rules, b->rules);
    if (order == 0) order = compare_texts(a->player, b->player);
    return order ? order : compare_texts(a->strategy, b->strategy);
}

static int compare_counted_games(const void *first, const void *second) {
    const CountedGame *a = first, *b = second;
    if (a->opener != b->opener) return a->opener - b->opener;
    if (a->responder != b->responder) return a->responder - b->responder;
    return (a->moves > b->moves) - (a->moves < b->moves);
}

// Numbers the competitors by name, so that the order of the games cannot change even a last digit.
static void list_competitors(League *league, int32_t *number_of_key) {
    Seat *seats = (Seat *)league->seats.bytes;
    for (int i = 0; i < league->count; i++) {
        size_t size;
        const char *key = key_set_get(&league->keys, i, &size);
        league->competitors[i].rules = take_key_part(&key);
        league->competitors[i].player = take_key_part(&key);
        league->competitors[i].strategy = take_key_part(&key);
        league->competitors[i].last_seat = i;
    }
    qsort(league->competitors, (size_t)league->count, sizeof(Competitor), compare_names);
    for (int i = 0; i < league->count; i++) {
        number_of_key[league->competitors[i].last_seat] = i;
        league->competitors[i].last_seat = NO_SEAT;
    }
    for (int32_t i = 0; i < (int32_t)(league->seats.size / sizeof *seats); i++) {
        Competitor *competitor = &league->competitors[number_of_key[seats[i].earlier_seat]];
        seats[i].earlier_seat = competitor->last_seat;
        competitor->last_seat = i;
    }
}

static void list_encounters(League *league, CountedGame *games, int count,
                            const int32_t *number_of_key) {
    for (int i = 0; i < count; i++) {
        games[i].opener = number_of_key[games[i].opener];
        games[i].responder = number_of_key[games[i].responder];
    }
    if (count > 0) qsort(games, (size_t)count, sizeof *games, compare_counted_games);
    for (const CountedGame *game = games; game < games + count; game++) {
        const bool is_new_pair = game == games || game->opener != game[-1].opener ||
                                 game->responder != game[-1].responder;
        if (is_new_pair)
            league->encounters[league->encounter_count++] =
                (Encounter){.opener = game->opener, .responder = game->responder};
        Encounter *met = &league->encounters[league->encounter_count - 1];
        met->wins += game->result == VALUE_WIN;
        met->draws += game->result == VALUE_DRAW;
        met->losses += game->result == VALUE_LOSS;
        Competitor *both[] = {&league->competitors[met->opener],
                              &league->competitors[met->responder]};
        for (int i = 0; i < COUNT(both); i++) {
            both[i]->games++;
            both[i]->distinct_games += is_new_pair || game->moves != game[-1].moves;
        }
    }
}

static void renumber_players(const Tournament *tournament, int32_t offset) {
    for (int i = 0; i < tournament->encounter_count; i++) {
        tournament->encounters[i].opener += offset;
        tournament->encounters[i].responder += offset;
    }
}

// Each set of rules is a tournament, with a first move of its own.
static bool rate_competitors(Call *call, const League *league, Rating *ratings) {
    const Encounter *last_encounter = league->encounters + league->encounter_count;
    Tournament tournament = {.encounters = league->encounters};
    for (int first = 0, end = 0; first < league->count; first = end) {
        const Span rules = league->competitors[first].rules;
        while (end < league->count && compare_texts(league->competitors[end].rules, rules) == 0)
            end++;
        tournament.encounters += tournament.encounter_count;
        tournament.encounter_count = 0;
        for (const Encounter *met = tournament.encounters;
             met < last_encounter && met->opener < end; met++)
            tournament.encounter_count++;
        tournament.player_count = end - first;
        tournament.ratings = ratings + first;
        renumber_players(&tournament, -first);
        if (!rate_players(&tournament, &call->connection->callbacks, &call->fault)) return false;
        renumber_players(&tournament, first);
        for (int i = first; i < end; i++) {
            league->competitors[i].rating = ratings[i];
            league->competitors[i].knows_first_move = tournament.knows_first_move;
            league->competitors[i].first_move = tournament.first_move;
        }
    }
    return true;
}

static bool rate_league(Call *call, League *league, const Buffer *counted) {
    const int games = (int)(counted->size / sizeof(CountedGame));
    league->count = league->keys.count;
    league->competitors = arena_array(&league->arena, league->count, sizeof(Competitor));
    league->encounters = arena_array(&league->arena, games, sizeof(Encounter));
    int32_t *number_of_key = arena_array(&league->arena, league->count, sizeof(int32_t));
    Rating *ratings = arena_array(&league->arena, league->count, sizeof(Rating));
    if (league->arena.failed) return FAIL_MEMORY(&call->fault);
    list_competitors(league, number_of_key);
    list_encounters(league, (CountedGame *)counted->bytes, games, number_of_key);
    return rate_competitors(call, league, ratings);
}

bool league_load(Call *call, sqlite3_value *ids, League *league) {
    const Callbacks *callbacks = &call->connection->callbacks;
    Buffer counted = {.callbacks = callbacks};
    *league = (League){key_set_start(callbacks), .seats.callbacks = callbacks,
                       .arena.callbacks = callbacks};
    const bool succeeded = choice_check(call, ids) && read_games(call, ids, league, &counted) &&
                           rate_league(call, league, &counted);
    buffer_free(&counted);
    return succeeded;
}

void league_free(League *league) {
    key_set_free(&league->keys);
    buffer_free(&league->seats);
    arena_free(&league->arena);
}
