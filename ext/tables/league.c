#include "tables/league.h"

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
    uint64_t moves; // a hash of them, the side that opened and the ending. A game without any is no
                    // replay.
    Value result;   // for the opener
} CountedGame;

// Gives the competitor's number in `keys`. Until the competitors are listed, a seat's
// `earlier_seat` holds that number.
static int32_t add_seat(Call *call, League *league, sqlite3_stmt *row, Side side, Span rules,
                        Buffer *key) {
    key->size = 0;
    add_key_part(key, rules);
    add_key_part(key, store_player(call, row, side));
    add_key_part(key, store_strategy(call, row, side));
    const int32_t number = key->failed ? -1 : key_set_add(&league->keys, key->bytes, key->size);
    buffer_append(&league->seats, &(Seat){store_id(row), number}, sizeof(Seat));
    if (number < 0 || league->seats.failed) call_check(call, SQLITE_NOMEM);
    return number;
}

// Without a list for the games that count, no moves are read.
static bool read_games(Call *call, League *league, Buffer *counted) {
    const Callbacks *callbacks = &call->connection->callbacks;
    Buffer key = {.callbacks = callbacks};
    *league = (League){key_set_start(callbacks), .seats.callbacks = callbacks,
                       .arena.callbacks = callbacks};
    if (!validate_game_ids(call, call->argv[0])) return false;
    const bool has_rules = call->argc > 1 && call->argv[1];
    if (has_rules && !arg_rules(call, 1, &(Rules){0})) return false;
    sqlite3_stmt *rows = store_query(
        call, call->argv[0], has_rules ? "WHERE ttt_rules(moves) = ttt_rules(:rules || ':')" : "");
    if (has_rules) db_bind_name(call, rows, ":rules", as_value(call->argv[1]));
    for (Stored stored; counted ? store_next(call, rows, &stored) : db_next(call, rows);) {
        const Game *game = &stored.match.game;
        const Name rules = counted ? rules_name(game->board.rules) : (Name){""};
        int32_t keys[2];
        for (Side side = SIDE_X; side <= SIDE_O; side++)
            keys[side] = add_seat(call, league, rows, side, span_of(rules.text), &key);
        if (!counted || match_result(&stored.match) == RESULT_OPEN || keys[SIDE_X] == keys[SIDE_O])
            continue;
        const CountedGame record = {
            .opener = keys[game->first],
            .responder = keys[side_other(game->first)],
            .moves = fnv_add(fnv_add_byte(FNV_START, (uint8_t)game->first), game->moves,
                             (size_t)game->plies * sizeof(Cell)) +
                     (game->plies > 0 ? stored.match.ending : (uint64_t)stored.id),
            .result = value_of_result(match_result(&stored.match), game->first),
        };
        buffer_append(counted, &record, sizeof record);
    }
    buffer_free(&key);
    return db_close(call, rows);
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
// Returns the new number of each key, or NULL if memory ran out.
static const int32_t *list_competitors(League *league) {
    league->count = league->keys.count;
    league->competitors = arena_array(&league->arena, league->count, sizeof(Competitor));
    int32_t *number_of_key = arena_array(&league->arena, league->count, sizeof(int32_t));
    if (!number_of_key) return NULL;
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
    return number_of_key;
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
        const bool is_repeat = !is_new_pair && game->moves == game[-1].moves;
        met->is_replayed = is_new_pair || (met->is_replayed && is_repeat);
        met->wins += game->result == VALUE_WIN;
        met->draws += game->result == VALUE_DRAW;
        met->losses += game->result == VALUE_LOSS;
        Competitor *both[] = {&league->competitors[met->opener],
                              &league->competitors[met->responder]};
        for (int i = 0; i < 2; i++) {
            both[i]->games++;
            both[i]->distinct_games += !is_repeat;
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

bool league_list(Call *call, League *league) {
    return read_games(call, league, NULL) &&
           (list_competitors(league) || FAIL_MEMORY(&call->fault));
}

static bool rate_counted_games(Call *call, League *league, const Buffer *counted) {
    const int games = (int)(counted->size / sizeof(CountedGame));
    const int32_t *number_of_key = list_competitors(league);
    league->encounters = arena_array(&league->arena, games, sizeof(Encounter));
    Rating *ratings = arena_array(&league->arena, league->count, sizeof(Rating));
    if (!ratings || !number_of_key || counted->failed) return FAIL_MEMORY(&call->fault);
    list_encounters(league, (CountedGame *)counted->bytes, games, number_of_key);
    return rate_competitors(call, league, ratings);
}

bool league_rate(Call *call, League *league) {
    Buffer counted = {.callbacks = &call->connection->callbacks};
    const bool succeeded =
        read_games(call, league, &counted) && rate_counted_games(call, league, &counted);
    buffer_free(&counted);
    return succeeded;
}

void league_free(League *league) {
    key_set_free(&league->keys);
    buffer_free(&league->seats);
    arena_free(&league->arena);
}

static Side side_of_seat(int32_t seat) { return seat % 2 ? SIDE_O : SIDE_X; }

bool league_grade(Call *call, League *league, Competitor *competitor, GradeKind kind) {
    const Seat *seats = (const Seat *)league->seats.bytes;
    Stored stored;
    Review review;
    if (competitor->is_graded[kind]) return true;
    if (!competitor->grades) competitor->grades = arena_array(&league->arena, 1, sizeof(Grades));
    if (!competitor->grades) return FAIL_MEMORY(&call->fault);
    sqlite3_stmt *game = store_query(call, NULL, "WHERE id = ?1");
    sqlite3_stmt *opening =
        db_query_format(call, "SELECT min(max(opening, 0), %d) FROM %s WHERE game = ?1", MAX_CELLS,
                        store_details_table(call));
    for (int32_t seat = competitor->last_seat; !call->failed && seat != NO_SEAT;
         seat = seats[seat].earlier_seat) {
        db_bind(call, game, VALUES(as_integer(seats[seat].game)));
        db_bind(call, opening, VALUES(as_integer(seats[seat].game)));
        if (!store_next(call, game, &stored)) continue;
        review.game = stored.match.game;
        if (!call_require(call, start_review_from_store(call, &review))) break;
        if (db_next(call, opening)) review.opening = sqlite3_column_int(opening, 0);
        call_require(call, grades_add(competitor->grades, kind, &review, call_engine(call),
                                      side_of_seat(seat), &call->fault));
    }
    db_close(call, opening);
    return competitor->is_graded[kind] = db_close(call, game);
}

// Format 3 kept only the counts, and a match's refusals have no row in ttt_logged.
bool league_count_refusals(Call *call, const League *league, const Competitor *competitor,
                           int64_t *count) {
    static const char *const sources[][2] = {
        {"ttt_logged",
         "SELECT iif(?2 = 'X', x_refused, o_refused) FROM main.ttt_logged WHERE game = ?1"},
        {"ttt_refusals", "SELECT count(*) FROM main.ttt_refusals WHERE game = ?1 AND side = ?2"
                         " AND game NOT IN (SELECT game FROM main.ttt_logged)"},
    };
    const Seat *seats = (const Seat *)league->seats.bytes;
    *count = 0;
    for (int i = 0; i < COUNT(sources) && schema_has_table(call, sources[i][0]); i++) {
        sqlite3_stmt *row = db_query(call, sources[i][1], NULL);
        for (int32_t seat = competitor->last_seat; seat != NO_SEAT;
             seat = seats[seat].earlier_seat) {
            db_bind(call, row,
                    VALUES(as_integer(seats[seat].game), as_text(side_name(side_of_seat(seat)))));
            if (db_next(call, row)) *count += sqlite3_column_int64(row, 0);
        }
        db_close(call, row);
    }
    return !call->failed;
}
