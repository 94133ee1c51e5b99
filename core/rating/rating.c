// The fit has three steps.
//
// 1. Maximum likelihood makes an unbeaten player infinite and every lead too large, which adds up
//    along a ladder. A first fit has a few virtual draws in each encounter, as BayesElo does.
// 2. The second fit has Firth's correction, which removes that bias: an encounter gets as many
//    virtual draws as its leverage. That is 1 where it alone joins two players, and less otherwise.
// 3. The errors are those of the sandwich estimator, because a game that is often drawn varies less
//    than the coin toss that the likelihood takes it for.
//
// Games between the same two players are not independent. An encounter that is one game, replayed,
// is worth one game. Any other of n games is worth n / (1 + (n - 1) r), where r is the correlation
// within encounters. That is 0 unless they stray from the fit by more than luck explains, as when
// one player's style suits another. This is Williams's method for overdispersion.
//
// The first move has one virtual draw of its own, and is all that the pools share.
#include "rating/rating.h"

#include <stdlib.h>

static const double MEAN_RATING = 1500;

// Its players are the graph's vertices, and its encounters are edges from the opener.
typedef struct {
    Graph graph;

    // For each player.
    int32_t *players; // the tournament's numbers
    int32_t *next;    // the next best, or the player itself for the last
    double *strength, *step;
    double *tilt;          // the strength that the player loses if the first move gains 1
    double *errors[LANES]; // of the strengths, from the sources at hand
    double *lead_variance, *next_variance; // of its lead over the mean, and over the next best

    // For each encounter.
    Encounter **encounters;
    double *worth; // in independent games
    double *virtual_draws;
    double *weights;       // its information
    double *luck;          // the variance of its score
    double *misfit;        // its squared residual, for each game that it is worth
    double *flows;         // for the right-hand side at hand
    double *pair_variance; // of the opener's lead over the responder
} Pool;

typedef struct {
    Tournament *tournament;
    Pool *pools;
    int pool_count;
    double first_move, first_move_information, first_move_variance;
    double correlation;
    Arena arena, scratch; // the second is emptied after each piece of work on a pool
    Progress progress;
    Fault *fault;
} Model;

// ---- Pools

typedef struct {
    int32_t *first_seat, *next_seat; // a list for each player: 2e + 1 opens encounter e, 2e + 2 not
    int32_t *queue;
    int32_t *vertex; // of each player in its pool
    int32_t *level;  // one less than that of any player who opened against it, if that can be
} PoolSearch;

// Puts a pool's players into the queue, breadth first, and counts them and their encounters.
static Graph search_pool(Tournament *tournament, const PoolSearch *search, int32_t root) {
    Graph graph = {.vertex_count = 1};
    search->queue[0] = root;
    tournament->ratings[root].pool = ++tournament->last_pool;
    for (int32_t vertex = 0; vertex < graph.vertex_count; vertex++) {
        const int32_t player = search->queue[vertex];
        search->vertex[player] = vertex;
        for (int32_t seat = search->first_seat[player]; seat; seat = search->next_seat[seat]) {
            const Encounter *met = &tournament->encounters[(seat - 1) / 2];
            const bool opens = met->opener == player;
            const int32_t other = opens ? met->responder : met->opener;
            const int32_t level = search->level[player] + (opens ? -1 : 1);
            graph.edge_count += opens;
            if (tournament->ratings[other].pool == NO_POOL) {
                tournament->ratings[other].pool = tournament->last_pool;
                search->level[other] = level;
                search->queue[graph.vertex_count++] = other;
            }
            // If the levels all fit, strengths alone could explain any worth of the first move.
            if (search->level[other] != level) tournament->knows_first_move = true;
        }
    }
    return graph;
}

static bool add_pool(Model *model, const PoolSearch *search, int32_t root) {
    Arena *arena = &model->arena;
    Pool *pool = &model->pools[model->pool_count++];
    pool->graph = search_pool(model->tournament, search, root);
    const int players = pool->graph.vertex_count, edges = pool->graph.edge_count;
    double **of_players[] = {&pool->strength,     &pool->step,      &pool->tilt,
                             &pool->errors[0],    &pool->errors[1], &pool->lead_variance,
                             &pool->next_variance};
    double **of_edges[] = {&pool->worth,  &pool->virtual_draws, &pool->weights,      &pool->luck,
                           &pool->misfit, &pool->flows,         &pool->pair_variance};
    for (int i = 0; i < COUNT(of_players); i++)
        *of_players[i] = arena_array(arena, players, sizeof(double));
    for (int i = 0; i < COUNT(of_edges); i++)
        *of_edges[i] = arena_array(arena, edges, sizeof(double));
    pool->players = arena_array(arena, players, sizeof(int32_t));
    pool->next = arena_array(arena, players, sizeof(int32_t));
    pool->encounters = arena_array(arena, edges, sizeof(Encounter *));
    pool->graph.edges = arena_array(arena, edges, sizeof(Edge));
    if (arena->failed) return false;

    for (int32_t vertex = 0, edge = 0; vertex < players; vertex++) {
        const int32_t player = pool->players[vertex] = search->queue[vertex];
        for (int32_t seat = search->first_seat[player]; seat; seat = search->next_seat[seat]) {
            Encounter *met = &model->tournament->encounters[(seat - 1) / 2];
            if (met->opener != player) continue;
            pool->encounters[edge] = met;
            pool->graph.edges[edge++] = (Edge){vertex, search->vertex[met->responder]};
        }
    }
    return true;
}

static bool find_pools(Model *model) {
    const Tournament *tournament = model->tournament;
    const int players = tournament->player_count, seats = 2 * tournament->encounter_count;
    PoolSearch search = {.next_seat = arena_array(&model->scratch, 1 + seats, sizeof(int32_t))};
    int32_t **of_players[] = {&search.first_seat, &search.queue, &search.vertex, &search.level};
    for (int i = 0; i < COUNT(of_players); i++)
        *of_players[i] = arena_array(&model->scratch, players, sizeof(int32_t));
    model->pools = arena_array(&model->arena, players / 2, sizeof(Pool));
    if (model->scratch.failed || model->arena.failed) return FAIL_MEMORY(model->fault);

    for (int32_t seat = 1; seat <= seats; seat++) {
        const Encounter *met = &tournament->encounters[(seat - 1) / 2];
        const int32_t player = seat % 2 ? met->opener : met->responder;
        search.next_seat[seat] = search.first_seat[player];
        search.first_seat[player] = seat;
    }
    for (int32_t player = 0; player < players; player++) {
        const bool is_root =
            search.first_seat[player] && tournament->ratings[player].pool == NO_POOL;
        if (is_root && !add_pool(model, &search, player)) return FAIL_MEMORY(model->fault);
    }
    return true;
}

static bool for_each_pool(Model *model, bool (*work)(Model *model, Pool *pool)) {
    for (int i = 0; i < model->pool_count; i++) {
        const bool succeeded = work(model, &model->pools[i]);
        if (model->scratch.failed) return FAIL_MEMORY(model->fault);
        arena_free(&model->scratch);
        if (!succeeded) return false;
    }
    return true;
}

static double games_in(const Encounter *met) { return met->wins + met->draws + met->losses; }

static double worth_of(const Encounter *met, double correlation) {
    return met->is_replayed ? 1 : games_in(met) / (1 + (games_in(met) - 1) * correlation);
}

// The opener's, with the virtual draws.
static double mean_score(const Pool *pool, int edge) {
    const Encounter *met = pool->encounters[edge];
    const double real = pool->worth[edge] * (met->wins + met->draws / 2.0) / games_in(met);
    return (real + pool->virtual_draws[edge] / 2) / (pool->worth[edge] + pool->virtual_draws[edge]);
}

// The opener's value less the responder's.
static double across(const Pool *pool, int edge, const double *values) {
    return values[pool->graph.edges[edge].from] - values[pool->graph.edges[edge].to];
}

// The band is as wide as costs about what a pass over the edges does. A pool with exact errors is
// solved so often that the factoring itself does not count.
static bool factor_information(Model *model, const Pool *pool, Laplacian *information) {
    enum { WIDEST_BAND = 64 };
    const int band = 4 + 4 * (pool->graph.edge_count / pool->graph.vertex_count);
    const bool is_capped = band > WIDEST_BAND && pool->graph.vertex_count > LARGEST_EXACT_POOL;
    return laplacian_factor(information, &pool->graph, pool->weights,
                            is_capped ? WIDEST_BAND : band, &model->scratch);
}

// ---- Newton's method

// The step that the pool would take if the first move stayed as it is, and its tilt.
static bool find_step(Model *model, Pool *pool) {
    Laplacian information;
    for (int i = 0; i < pool->graph.edge_count; i++) {
        const double games = pool->worth[i] + pool->virtual_draws[i];
        const double chance = logistic(across(pool, i, pool->strength) + model->first_move);
        pool->flows[i] = games * (mean_score(pool, i) - chance);
        pool->weights[i] = games * chance * (1 - chance);
    }
    graph_net_flows(&pool->graph, pool->flows, pool->step);
    graph_net_flows(&pool->graph, pool->weights, pool->tilt);
    return factor_information(model, pool, &information) &&
           laplacian_solve(&information, (double *[]){pool->step, pool->tilt}, 1e-10,
                           &model->progress, model->fault);
}

// The share of a change in the first move that the encounter still sees once the strengths tilt.
static double exposure(const Pool *pool, int edge) { return 1 - across(pool, edge, pool->tilt); }

static double find_first_move_step(Model *model) {
    const double chance = logistic(model->first_move);
    double surprise = 0.5 - chance;
    model->first_move_information = chance * (1 - chance);
    for (const Pool *pool = model->pools; pool < model->pools + model->pool_count; pool++)
        for (int i = 0; i < pool->graph.edge_count; i++) {
            surprise += pool->flows[i] * exposure(pool, i);
            model->first_move_information +=
                pool->weights[i] * exposure(pool, i) * exposure(pool, i);
        }
    return surprise / model->first_move_information;
}

static double larger_size(double size, double value) {
    if (value < 0) value = -value;
    return value > size ? value : size;
}

// A long step could overshoot, so it is cut to change no game's log-odds by more than 1.5. Returns
// the largest change that the whole step would make.
static double take_step(Model *model) {
    const double first_move_step = find_first_move_step(model), longest_safe = 1.5;
    Pool *const end = model->pools + model->pool_count;
    double longest = larger_size(0, first_move_step);
    for (Pool *pool = model->pools; pool < end; pool++) {
        for (int i = 0; i < pool->graph.vertex_count; i++)
            pool->step[i] -= first_move_step * pool->tilt[i];
        for (int i = 0; i < pool->graph.edge_count; i++)
            longest = larger_size(longest, across(pool, i, pool->step) + first_move_step);
    }
    const double share = longest > longest_safe ? longest_safe / longest : 1;
    model->first_move += share * first_move_step;
    for (Pool *pool = model->pools; pool < end; pool++)
        for (int i = 0; i < pool->graph.vertex_count; i++)
            pool->strength[i] += share * pool->step[i];
    return longest;
}

static bool fit_strengths(Model *model, double last_step) {
    enum { MOST_STEPS = 200 };
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        if (!for_each_pool(model, find_step)) return false;
        if (take_step(model) < last_step) return true;
    }
    return FAIL_INPUT(model->fault, "the ratings do not converge");
}

// ---- Errors

// Adds one independent source of error, which moves the strengths by `errors`, to the variances.
static void add_error_source(Pool *pool, const double *errors, double variance) {
    for (int i = 0; i < pool->graph.vertex_count; i++) {
        const double over_next = errors[i] - errors[pool->next[i]];
        pool->lead_variance[i] += variance * errors[i] * errors[i];
        pool->next_variance[i] += variance * over_next * over_next;
    }
    for (int i = 0; i < pool->graph.edge_count; i++)
        pool->pair_variance[i] += variance * across(pool, i, errors) * across(pool, i, errors);
}

// Turns errors in the players' scores into errors in their strengths. An encounter that alone joins
// two large groups is a tiny part of the first and a large part of the second, hence the tolerance.
static bool solve_errors(Model *model, const Pool *pool, const Laplacian *information) {
    return laplacian_solve(information, pool->errors, 1e-13, &model->progress, model->fault);
}

// The columns of a square root of the scores' covariance are independent sources that make it up.
static bool add_exact_errors(Model *model, Pool *pool, const Laplacian *information,
                             const double *luck) {
    const int players = pool->graph.vertex_count;
    Laplacian covariance;
    if (!laplacian_factor(&covariance, &pool->graph, luck, players, &model->scratch)) return false;
    for (int source = 0; source < players - 1; source += LANES) {
        for (int lane = 0; lane < LANES; lane++)
            laplacian_root_column(&covariance, source + lane, pool->errors[lane]);
        if (!solve_errors(model, pool, information)) return false;
        for (int lane = 0; lane < LANES; lane++) add_error_source(pool, pool->errors[lane], 1);
    }
    return true;
}

// In each simulation, every encounter's score is off by a standard deviation, up or down.
static bool add_simulated_errors(Model *model, Pool *pool, const Laplacian *information,
                                 const double *luck, int simulations) {
    uint64_t dice = 0;
    for (int i = 0; i < pool->graph.edge_count; i++) pool->flows[i] = square_root(luck[i]);
    for (int simulation = 0; simulation < simulations; simulation += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            for (int i = 0; i < pool->graph.edge_count; i++)
                pool->flows[i] *= 1 - 2 * (int)(split_mix(++dice) & 1);
            graph_net_flows(&pool->graph, pool->flows, pool->errors[lane]);
        }
        if (!solve_errors(model, pool, information)) return false;
        for (int lane = 0; lane < LANES; lane++)
            add_error_source(pool, pool->errors[lane], 1.0 / simulations);
    }
    return true;
}

// The variances that follow if the encounters' scores have those in `luck`, and the first move's
// worth is known.
static bool find_variances(Model *model, Pool *pool, const double *luck, int simulations) {
    Laplacian information;
    memset(pool->lead_variance, 0, (size_t)pool->graph.vertex_count * sizeof(double));
    memset(pool->next_variance, 0, (size_t)pool->graph.vertex_count * sizeof(double));
    memset(pool->pair_variance, 0, (size_t)pool->graph.edge_count * sizeof(double));
    if (!factor_information(model, pool, &information)) return false;
    if (pool->graph.vertex_count <= LARGEST_EXACT_POOL)
        return add_exact_errors(model, pool, &information, luck);
    return add_simulated_errors(model, pool, &information, luck, simulations);
}

// What some games' scores would vary by if none were drawn, and how many were.
typedef struct {
    double toss_variance, draws;
} DrawRecord;

static DrawRecord draw_record(const Pool *pool, int edge) {
    const Encounter *met = pool->encounters[edge];
    const double real_share = pool->worth[edge] / (pool->worth[edge] + pool->virtual_draws[edge]);
    return (DrawRecord){pool->weights[edge] * real_share,
                        pool->worth[edge] * met->draws / games_in(met)};
}

// A game's variance is p (1 - p), less a quarter of its chance of a draw. This is the share that
// is left. A few games say little, so it leans towards `expected` as four more even games would.
static double dispersion(DrawRecord record, double expected) {
    const double variance = record.toss_variance - record.draws / 4;
    return ((variance > 0 ? variance : 0) + expected) / (record.toss_variance + 1);
}

// Sets `luck` to each encounter's dispersion. It is expected to be that of the player who draws
// less, so one pair's thousand draws do not narrow the intervals of others.
static bool find_dispersions(Model *model, Pool *pool) {
    DrawRecord *records = arena_array(&model->scratch, pool->graph.vertex_count, sizeof *records);
    if (!records) return false;
    for (int i = 0; i < pool->graph.edge_count; i++) {
        const DrawRecord record = draw_record(pool, i);
        const int32_t ends[] = {pool->graph.edges[i].from, pool->graph.edges[i].to};
        for (int end = 0; end < COUNT(ends); end++) {
            records[ends[end]].toss_variance += record.toss_variance;
            records[ends[end]].draws += record.draws;
        }
    }
    for (int i = 0; i < pool->graph.edge_count; i++) {
        const double of_opener = dispersion(records[pool->graph.edges[i].from], 1);
        const double of_responder = dispersion(records[pool->graph.edges[i].to], 1);
        pool->luck[i] = dispersion(draw_record(pool, i), larger_size(of_opener, of_responder));
    }
    return true;
}

// ---- The three steps

// Each player gets about one virtual draw, shared among its encounters.
static bool spread_virtual_draws(Model *model, Pool *pool) {
    double *games = arena_array(&model->scratch, pool->graph.vertex_count, sizeof *games);
    if (!games) return false;
    for (int i = 0; i < pool->graph.edge_count; i++) {
        pool->worth[i] = worth_of(pool->encounters[i], model->correlation);
        games[pool->graph.edges[i].from] += pool->worth[i];
        games[pool->graph.edges[i].to] += pool->worth[i];
    }
    for (int i = 0; i < pool->graph.edge_count; i++) {
        const Edge edge = pool->graph.edges[i];
        pool->virtual_draws[i] = pool->worth[i] * (1 / games[edge.from] + 1 / games[edge.to]) / 2;
    }
    return true;
}

// The bias comes from luck, so it is less where games are drawn.
static bool correct_bias(Model *model, Pool *pool) {
    enum { SIMULATIONS = 8 };
    if (!find_dispersions(model, pool) || !find_variances(model, pool, pool->weights, SIMULATIONS))
        return false;
    for (int i = 0; i < pool->graph.edge_count; i++) {
        const double leverage = pool->weights[i] * pool->pair_variance[i];
        const double chance = logistic(across(pool, i, pool->strength) + model->first_move);
        const double residual = mean_score(pool, i) - chance;
        pool->misfit[i] = residual * residual / (chance * (1 - chance) * pool->luck[i]);
        pool->virtual_draws[i] = leverage * pool->luck[i];
    }
    return true;
}

// How far the encounters' squared residuals exceed what this correlation leads one to expect, in
// standard errors. Each counts by what it can say about the correlation, so a single game does not.
static double excess_scatter(const Model *model, double correlation) {
    double excess = 0, variance = 0;
    for (const Pool *pool = model->pools; pool < model->pools + model->pool_count; pool++)
        for (int i = 0; i < pool->graph.edge_count; i++) {
            const Encounter *met = pool->encounters[i];
            const double worth = worth_of(met, correlation);
            const double leverage =
                pool->weights[i] * (pool->pair_variance[i] + exposure(pool, i) * exposure(pool, i) /
                                                                 model->first_move_information);
            const double freedom = leverage < 1 ? 1 - leverage : 0;
            const double say = met->is_replayed ? 0 : freedom * worth * (1 - 1 / games_in(met));
            excess += say * (pool->misfit[i] * worth - freedom);
            variance += 2 * say * say * freedom * freedom;
        }
    return excess / square_root(variance + 1); // which is 0 where the fit has no freedom
}

// By bisection. Few encounters measure it poorly, so it is taken somewhat above its best estimate.
static double find_correlation(const Model *model) {
    enum { HALVINGS = 20 };
    const double caution = 0.6; // in standard errors
    double low = 0, high = 1;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        if (excess_scatter(model, middle) > -caution)
            low = middle;
        else
            high = middle;
    }
    return low;
}

// The fit and the correlation depend on each other, and settle in a few rounds.
static bool fit_roughly(Model *model) {
    enum { ROUNDS = 3 };
    const double roughly = 0.1, beyond_luck = 1;
    for (int round = 1;; round++) {
        if (!for_each_pool(model, spread_virtual_draws) || !fit_strengths(model, roughly))
            return false;
        if (!for_each_pool(model, correct_bias)) return false;
        if (round == ROUNDS || (round == 1 && excess_scatter(model, 0) < beyond_luck)) return true;
        model->correlation = find_correlation(model);
    }
}

typedef struct {
    double rating;
    int32_t player, vertex;
} RankedPlayer;

static int compare_ranked_players(const void *first, const void *second) {
    const RankedPlayer *a = first, *b = second;
    if (a->rating != b->rating) return a->rating > b->rating ? -1 : 1;
    return a->player - b->player;
}

// Rounded to a millionth of a point, so that equal records give equal ratings.
static double rating_of(double strength) {
    const double millionths = (MEAN_RATING + POINTS_PER_UNIT * strength) * 1e6;
    return (double)(int64_t)(millionths + (millionths > 0 ? 0.5 : -0.5)) / 1e6;
}

static bool rank_players(Model *model, Pool *pool) {
    const int players = pool->graph.vertex_count;
    RankedPlayer *ranking = arena_array(&model->scratch, players, sizeof *ranking);
    if (!ranking) return false;
    for (int32_t i = 0; i < players; i++)
        ranking[i] = (RankedPlayer){rating_of(pool->strength[i]), pool->players[i], i};
    qsort(ranking, (size_t)players, sizeof *ranking, compare_ranked_players);
    for (int i = 0; i < players; i++) {
        model->tournament->ratings[ranking[i].player].rating = ranking[i].rating;
        pool->next[ranking[i].vertex] = ranking[i + 1 < players ? i + 1 : i].vertex;
    }
    return true;
}

static bool find_errors(Model *model, Pool *pool) {
    enum { SIMULATIONS = 56 };
    if (!rank_players(model, pool) || !find_dispersions(model, pool)) return false;
    for (int i = 0; i < pool->graph.edge_count; i++) pool->luck[i] *= pool->weights[i];
    return find_variances(model, pool, pool->luck, SIMULATIONS);
}

static double first_move_variance(const Model *model) {
    const double chance = logistic(model->first_move);
    double luck = chance * (1 - chance);
    for (const Pool *pool = model->pools; pool < model->pools + model->pool_count; pool++)
        for (int i = 0; i < pool->graph.edge_count; i++)
            luck += pool->luck[i] * exposure(pool, i) * exposure(pool, i);
    return luck / (model->first_move_information * model->first_move_information);
}

// An error in the first move tilts the strengths. The same luck has also moved them directly, so
// that part is taken out of the variances, and put back together with the tilt.
static bool add_first_move_error(Model *model, Pool *pool) {
    const double variance = model->first_move_variance;
    Laplacian information;
    for (int i = 0; i < pool->graph.edge_count; i++)
        pool->flows[i] =
            pool->luck[i] * exposure(pool, i) / (model->first_move_information * variance);
    double *direct = pool->errors[0];
    graph_net_flows(&pool->graph, pool->flows, direct);
    if (!factor_information(model, pool, &information) || !solve_errors(model, pool, &information))
        return false;
    add_error_source(pool, direct, -variance);
    for (int i = 0; i < pool->graph.vertex_count; i++) direct[i] -= pool->tilt[i];
    add_error_source(pool, direct, variance);
    return true;
}

static bool report_errors(Model *model, Pool *pool) {
    const double standard_errors_in_95_percent = 1.96;
    if (!add_first_move_error(model, pool)) return false;
    for (int i = 0; i < pool->graph.vertex_count; i++) {
        Rating *rating = &model->tournament->ratings[pool->players[i]];
        const double over_next = pool->strength[i] - pool->strength[pool->next[i]];
        rating->margin =
            standard_errors_in_95_percent * POINTS_PER_UNIT * square_root(pool->lead_variance[i]);
        if (pool->next[i] != i)
            rating->ahead_of_next =
                normal_probability(over_next / square_root(pool->next_variance[i]));
    }
    for (int i = 0; i < pool->graph.edge_count; i++)
        pool->encounters[i]->superiority = normal_probability(across(pool, i, pool->strength) /
                                                              square_root(pool->pair_variance[i]));
    return true;
}

static bool fit_model(Model *model) {
    const double closely = 1e-7;
    if (!find_pools(model) || !fit_roughly(model) || !fit_strengths(model, closely)) return false;
    if (!for_each_pool(model, find_errors)) return false;
    model->first_move_variance = first_move_variance(model);
    model->tournament->first_move = rating_of(model->first_move) - MEAN_RATING;
    return for_each_pool(model, report_errors);
}

bool rate_players(Tournament *tournament, const Callbacks *callbacks, Fault *fault) {
    const Arena empty = {.callbacks = callbacks};
    Model model = {tournament, .arena = empty, .scratch = empty, {callbacks, 0}, fault};
    tournament->knows_first_move = false;
    const bool succeeded = fit_model(&model);
    arena_free(&model.arena);
    arena_free(&model.scratch);
    return succeeded;
}
