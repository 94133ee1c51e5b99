#include "tables/league.h"

#include "game/names.h"
#include "glue/choice.h"
#include "glue/statement.h"
#include "store/store.h"

#include <stdlib.h>
#include <string.h>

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

static bool add_seat(Call *call, League *league, sqlite3_stmt *games, const Stored *game, Side side,
                     Buffer *key) {
    const Name rules = rules_name(game->match.game.board.rules);
    const char *strategy = strategy_name(game->match.players.strategies[side]);
    Span player;
    if (!store_player(call, games, side, &player)) return false;
    key->size = 0;
    add_key_part(key, span_of(rules.text));
    add_key_part(key, player);
    add_key_part(key, strategy ? span_of(strategy) : (Span){0});
    const Seat seat = {
        .game = game->id,
        .competitor = key->failed ? -1 : key_set_add(&league->keys, key->bytes, key->size),
        .result = match_result(&game->match),
    };
    buffer_append(&league->seats, &seat, sizeof seat);
    return seat.competitor < 0 || league->seats.failed ? FAIL_MEMORY(&call->fault) : true;
}

static bool read_seats(Call *call, sqlite3_value *ids, League *league) {
    Buffer key = {.callbacks = league->seats.callbacks};
    sqlite3_stmt *games;
    Stored game;
    bool succeeded = store_query_among(call, ids, "", &games), found = true;
    while (succeeded && found) {
        succeeded = store_next(call, games, &game, &found);
        for (Side side = SIDE_X; succeeded && found && side <= SIDE_O; side++)
            succeeded = add_seat(call, league, games, &game, side, &key);
    }
    statement_close(call->connection, games);
    buffer_free(&key);
    return succeeded;
}

// NULL comes first, as in SQL.
static int compare_texts(Span a, Span b) {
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

static int compare_ranks(const void *first, const void *second) {
    const Competitor *a = first, *b = second;
    if (compare_texts(a->rules, b->rules)) return compare_names(a, b);
    if ((a->games == 0) != (b->games == 0)) return a->games == 0 ? 1 : -1;
    if (a->rating.rating == b->rating.rating) return compare_names(a, b);
    return a->rating.rating > b->rating.rating ? -1 : 1;
}

static int compare_encounters(const void *first, const void *second) {
    const Encounter *a = first, *b = second;
    return a->first != b->first ? a->first - b->first : a->second - b->second;
}

// Numbers the competitors by name, so that the order of the games cannot change even a last digit.
static void list_competitors(League *league, Competitor *competitors) {
    Seat *seats = (Seat *)league->seats.bytes;
    for (int i = 0; i < league->keys.count; i++) {
        size_t size;
        const char *key = key_set_get(&league->keys, i, &size);
        competitors[i] = (Competitor){.last_seat = NO_SEAT};
        competitors[i].rules = take_key_part(&key);
        competitors[i].player = take_key_part(&key);
        competitors[i].strategy = take_key_part(&key);
    }
    for (int32_t i = 0; i < (int32_t)(league->seats.size / sizeof *seats); i++) {
        seats[i].earlier_seat = competitors[seats[i].competitor].last_seat;
        competitors[seats[i].competitor].last_seat = i;
    }
    qsort(competitors, (size_t)league->keys.count, sizeof *competitors, compare_names);
    for (int i = 0; i < league->keys.count; i++)
        for (int32_t seat = competitors[i].last_seat; seat != NO_SEAT;
             seat = seats[seat].earlier_seat)
            seats[seat].competitor = i;
}

// Returns how many there are. `encounters` has room for one from each game.
static int list_encounters(const League *league, Competitor *competitors, Encounter *encounters) {
    const Seat *seats = (const Seat *)league->seats.bytes,
               *end = seats + league->seats.size / sizeof *seats;
    int games = 0, count = 0;
    for (const Seat *x = seats, *o = seats + 1; x < end; x += 2, o += 2) {
        if (x->result == RESULT_OPEN || x->competitor == o->competitor) continue;
        const double x_score = x->result == RESULT_DRAW ? 0.5 : x->result == RESULT_X;
        encounters[games++] = x->competitor < o->competitor
                                  ? (Encounter){x->competitor, o->competitor, 1, x_score}
                                  : (Encounter){o->competitor, x->competitor, 1, 1 - x_score};
        competitors[x->competitor].games++;
        competitors[o->competitor].games++;
    }
    qsort(encounters, (size_t)games, sizeof *encounters, compare_encounters);
    for (int i = 0; i < games; i++) {
        if (count == 0 || compare_encounters(&encounters[count - 1], &encounters[i]) != 0) {
            encounters[count++] = encounters[i];
        } else {
            encounters[count - 1].games++;
            encounters[count - 1].first_score += encounters[i].first_score;
        }
    }
    return count;
}

static bool rate_competitors(Call *call, const League *league, Competitor *competitors) {
    const int count = league->keys.count;
    Encounter *encounters =
        sqlite3_malloc64(league->seats.size / sizeof(Seat) / 2 * sizeof *encounters);
    Rating *ratings = sqlite3_malloc64((size_t)count * sizeof *ratings);
    bool succeeded = encounters && ratings ? true : FAIL_MEMORY(&call->fault);
    if (succeeded)
        succeeded = rate_players(encounters, list_encounters(league, competitors, encounters),
                                 count, &call->connection->callbacks, ratings, &call->fault);
    for (int i = 0; succeeded && i < count; i++) competitors[i].rating = ratings[i];
    sqlite3_free(encounters);
    sqlite3_free(ratings);
    return succeeded;
}

bool league_load(Call *call, sqlite3_value *ids, League *league) {
    const Buffer empty = {.callbacks = &call->connection->callbacks};
    *league = (League){key_set_start(empty.callbacks), empty, empty};
    if (!choice_check(call, ids) || !read_seats(call, ids, league)) return false;
    const size_t count = (size_t)league->keys.count;
    if (count == 0) return true;
    Competitor *competitors =
        (Competitor *)buffer_reserve(&league->competitors, count * sizeof *competitors);
    if (!competitors) return FAIL_MEMORY(&call->fault);
    list_competitors(league, competitors);
    if (!rate_competitors(call, league, competitors)) return false;
    qsort(competitors, count, sizeof *competitors, compare_ranks);
    return true;
}

void league_free(League *league) {
    key_set_free(&league->keys);
    buffer_free(&league->competitors);
    buffer_free(&league->seats);
}
