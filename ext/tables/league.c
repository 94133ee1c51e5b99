// Reads the stored games once, and from them lists, rates and grades the competitors.
#include "tables/league.h"

#include <stdlib.h>

// A competitor's key is its rules, its player and its strategy. Each is an int32_t for its size,
// or -1 for NULL, and then its text.
static void add_key_part(Buffer *key, Span text) {
    const int32_t size = text.at ? (int32_t)span_size(text) : -1;
    buffer_append(key, BYTES_OF(size));
    buffer_append(key, text);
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
    bool is_forfeit;
} CountedGame;

static void count_game(Buffer *counted, const Stored *stored, const int32_t keys[2]) {
    const Game *game = &stored->state.game;
    if (state_result(&stored->state) == RESULT_OPEN || keys[SIDE_X] == keys[SIDE_O]) return;
    const Ending ending = stored->state.ending;
    const uint64_t moves = fnv_add(fnv_add_byte(FNV_START, (uint8_t)game->first), game->moves,
                                   (size_t)game->plies * sizeof(Cell));
    const CountedGame record = {keys[game->first], keys[side_other(game->first)],
                                moves + (game->plies > 0 ? ending : (uint64_t)stored->id),
                                value_of_result(state_result(&stored->state), game->first),
                                ending != ENDING_NONE && reason_is_forfeit(stored->state.reason)};
    buffer_append(counted, BYTES_OF(record));
}

// Until the competitors are listed, a game's `earlier_seats` hold their numbers in `keys`. Without
// a list for the games that count, the rules are not told apart.
static bool read_games(Call *call, League *league, Buffer *counted) {
    Buffer key = {.arena = &league->arena};
    Rules wanted, named = {0};
    Name name = {""};
    *league =
        (League){call_arena(call), key_set_start(&league->arena, 0), .games = key, .moves = key};
    if (!validate_game_ids(call, call->argv[0])) return false;
    const bool has_rules = call->argc > 1 && call->argv[1];
    if (has_rules && !arg_rules(call, 1, &wanted)) return false;
    sqlite3_stmt *rows = store_query_with_details(call, call->argv[0]);
    for (Stored stored; store_next(call, rows, &stored);) {
        const Game *game = &stored.state.game;
        const Rules rules = game->board.rules;
        if (has_rules && !rules_equal(rules, wanted)) continue;
        if (counted && !rules_equal(rules, named)) name = rules_name(named = rules);
        store_read_details(call, rows, STORED_COLUMNS, &stored.state);
        LeagueGame kept = {stored.id, league->moves.size / sizeof(Cell), rules,
                           (int16_t)game->first, .plies = (int16_t)game->plies};
        kept.opening = (int16_t)stored.state.opening;
        for (Side side = SIDE_X; side <= SIDE_O; side++) {
            key.size = 0;
            add_key_part(&key, span_of(name.text));
            add_key_part(&key, db_text(call, rows, STORED_X_PLAYER + (int)side));
            add_key_part(&key, db_text(call, rows, ROW_X_STRATEGY + (int)side));
            kept.earlier_seats[side] = key_set_add(&league->keys, buffered_text(&key));
        }
        buffer_append(&league->games, BYTES_OF(kept));
        buffer_append(&league->moves,
                      span_of_bytes(game->moves, (size_t)game->plies * sizeof(Cell)));
        if (counted) count_game(counted, &stored, kept.earlier_seats);
    }
    return db_close(call, rows) && call_check_memory(call, &league->arena);
}

static LeagueGame *game_of_seat(const League *league, int32_t seat) {
    return (LeagueGame *)league->games.bytes + seat / 2;
}

static Side side_of_seat(int32_t seat) { return seat % 2 ? SIDE_O : SIDE_X; }

static int32_t earlier_seat(const League *league, int32_t seat) {
    return game_of_seat(league, seat)->earlier_seats[side_of_seat(seat)];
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
    for (int i = 0; i < league->count; i++) {
        const char *key = key_set_key(&league->keys, i).at;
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
    for (int32_t seat = 0; seat < 2 * (int32_t)(league->games.size / sizeof(LeagueGame)); seat++) {
        Competitor *competitor = &league->competitors[number_of_key[earlier_seat(league, seat)]];
        game_of_seat(league, seat)->earlier_seats[side_of_seat(seat)] = competitor->last_seat;
        competitor->last_seat = seat;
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
            const Value result = i == 0 ? game->result : value_for_other(game->result);
            both[i]->games++;
            both[i]->results[result - VALUE_LOSS]++;
            both[i]->forfeits += game->is_forfeit && result == VALUE_LOSS;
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

bool league_rate(Call *call, League *league) {
    Buffer counted = {.arena = &league->arena};
    if (!read_games(call, league, &counted)) return false;
    const int games = (int)(counted.size / sizeof(CountedGame));
    const int32_t *number_of_key = list_competitors(league);
    league->encounters = arena_array(&league->arena, games, sizeof(Encounter));
    Rating *ratings = arena_array(&league->arena, league->count, sizeof(Rating));
    if (!ratings || !number_of_key) return FAIL_MEMORY(&call->fault);
    list_encounters(league, (CountedGame *)counted.bytes, games, number_of_key);
    return rate_competitors(call, league, ratings);
}

static bool grade_seat(Call *call, League *league, int32_t seat, GradeKind kind, Grades *grades) {
    const LeagueGame *game = game_of_seat(league, seat);
    const Cell *moves = (const Cell *)league->moves.bytes + game->first_move;
    const Side side = side_of_seat(seat);
    if (earlier_seat(league, seat) != NO_SEAT)
        __builtin_prefetch(game_of_seat(league, earlier_seat(league, seat)));
    if (rules_are_3x3(game->rules)) {
        GradeMemo **memo = &league->memos[kind];
        if (!*memo) {
            *memo = arena_array(&league->arena, 1, sizeof **memo);
            if (!*memo) return FAIL_MEMORY(&call->fault);
            (*memo)->grades = key_set_start(&league->arena, 0);
        }
        const int first_ply = game->opening + (game->opening + game->first + (int)side) % 2;
        return grades_add_3x3(grades, kind, *memo, moves, first_ply, game->plies, call_engine(call),
                              &call->fault);
    }
    Review review;
    game_start(&review.game, game->rules, (Side)game->first);
    for (int ply = 0; ply < game->plies; ply++)
        if (!game_play(&review.game, game_turn(&review.game), moves[ply], &call->fault))
            return false;
    if (!start_review_from_store(call, &review)) return false;
    review.opening = game->opening;
    return grades_add(grades, kind, &review, side);
}

bool league_grade(Call *call, League *league, Competitor *competitor, GradeKind kind) {
    if (competitor->is_graded[kind]) return true;
    if (!competitor->grades) competitor->grades = arena_array(&league->arena, 1, sizeof(Grades));
    if (!competitor->grades) return FAIL_MEMORY(&call->fault);
    for (int32_t seat = competitor->last_seat; seat != NO_SEAT; seat = earlier_seat(league, seat))
        if (!grade_seat(call, league, seat, kind, competitor->grades)) return false;
    return competitor->is_graded[kind] = true;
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
    *count = 0;
    for (int i = 0; i < COUNT(sources) && schema_has_table(call, sources[i][0]); i++) {
        sqlite3_stmt *row = db_query(call, sources[i][1], NULL);
        for (int32_t seat = competitor->last_seat; seat != NO_SEAT;
             seat = earlier_seat(league, seat)) {
            db_bind(call, row,
                    VALUES(as_integer(game_of_seat(league, seat)->id),
                           as_text(side_name(side_of_seat(seat)))));
            if (db_next(call, row)) *count += sqlite3_column_int64(row, 0);
        }
        db_close(call, row);
    }
    return !call->failed;
}
