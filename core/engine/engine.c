// The engine's memory and settings, and its answers about one position, each from the 3x3 table or
// a solver.
#include "engine/engine.h"
#include "engine/table3x3.h"

enum { NODES_PER_ESTIMATE = 5000 };

struct Engine {
    Callbacks callbacks;
    Effort effort;
    Budget budget;
    ReviewMemo memo;

    Table3x3 *table3x3; // it follows the engine, and is not touched until it is needed
    bool has_table3x3;

    // The memory of each is NULL until it is needed. One solver is open at a time, so that all stay
    // within cache_mb.
    void *workspace;
    TranspositionTable table, cold_table, clock_table;
    Rules rules; // of the last search
    Policy policy;
};

Engine *engine_open(Callbacks callbacks) {
    Engine *engine = callbacks.reallocate(NULL, sizeof *engine + sizeof(Table3x3));
    if (!engine) return NULL;
    *engine =
        (Engine){.callbacks = callbacks, DEFAULT_EFFORT, .table3x3 = (Table3x3 *)(engine + 1)};
    engine->budget = (Budget){.callbacks = &engine->callbacks, .next_poll = NODES_PER_POLL};
    engine->memo.arena.callbacks = &engine->callbacks;
    return engine;
}

static void release_transposition_table(const Engine *engine, TranspositionTable *cache) {
    engine->callbacks.release(cache->memory);
    cache->memory = NULL;
}

static void release_solver(Engine *engine) {
    release_transposition_table(engine, &engine->table);
    release_transposition_table(engine, &engine->cold_table);
    release_transposition_table(engine, &engine->clock_table);
    engine->callbacks.release(engine->workspace);
    engine->workspace = NULL;
}

void engine_close(Engine *engine) {
    if (!engine) return;
    release_solver(engine);
    arena_free(&engine->memo.arena);
    engine->callbacks.release(engine);
}

Effort engine_effort(const Engine *engine) { return engine->effort; }

void engine_set_effort(Engine *engine, Effort effort) {
    assert(effort.search_limit >= 0 && effort.cache_mb >= 1 && effort.cache_mb <= MAX_CACHE_MB);
    if (effort.cache_mb != engine->effort.cache_mb)
        release_transposition_table(engine, &engine->table);
    engine->effort = effort;
}

Effort engine_lift_limits(Engine *engine) {
    const Effort before = engine->effort;
    engine->effort.search_limit = 0;
    engine->effort.book = 1;
    return before;
}

// Where all is in reach, only a limit below the default counts.
static bool has_limit(const Engine *engine, Rules rules) {
    const int64_t limit = engine->effort.search_limit;
    return limit != 0 && (limit < DEFAULT_SEARCH_LIMIT || !rules_are_solved(rules));
}

void engine_start_cold(Engine *engine, Rules rules) {
    if (engine->table.memory && !rules_are_3x3(rules) && has_limit(engine, rules))
        transposition_clear(&engine->table);
}

static Table3x3 *open_table3x3(Engine *engine) {
    if (!engine->has_table3x3) table3x3_start(engine->table3x3);
    engine->has_table3x3 = true;
    return engine->table3x3;
}

static Solution look_up(Engine *engine, Board3x3 board, Side side) {
    const uint32_t mover = side == SIDE_X ? board.marks[SIDE_X] : board.marks[SIDE_O];
    const uint32_t waiter = (board.marks[SIDE_X] | board.marks[SIDE_O]) & ~mover;
    return table3x3_look_up(open_table3x3(engine), mover, waiter);
}

static bool open_transposition_table(Engine *engine, TranspositionTable *cache, size_t bytes,
                                     Fault *fault) {
    if (cache->memory) return true;
    *cache = (TranspositionTable){.memory = engine->callbacks.reallocate(NULL, bytes),
                                  .bytes = bytes,
                                  .least_buckets = engine->policy.solver->least_buckets};
    if (!cache->memory) return FAIL_MEMORY(fault);
    transposition_clear(cache);
    return true;
}

// The search's table is the cold one.
static bool open_solver(Engine *engine, Rules rules, Search *search, Fault *fault) {
    if (!rules_equal(rules, engine->rules)) {
        const Policy policy = policy_for(rules);
        if (policy.solver != engine->policy.solver) release_solver(engine);
        if (engine->table.memory && !policy.solver->has_rules_in_keys)
            transposition_clear(&engine->table);
        engine->rules = rules;
        engine->policy = policy;
    }
    const Solver *solver = engine->policy.solver;
    if (!engine->workspace) {
        engine->workspace = engine->callbacks.reallocate(NULL, solver->workspace_bytes);
        if (!engine->workspace) return FAIL_MEMORY(fault);
        memset(engine->workspace, 0, solver->workspace_bytes);
    }
    TranspositionTable *cold = &engine->cold_table;
    const int book_plies = engine->effort.book ? MAX_CELLS : -1;
    *search = (Search){&engine->budget, cold, cold, engine->workspace, book_plies, solver};
    return open_transposition_table(engine, cold, engine->policy.strong.table_kb << 10, fault);
}

// For either the lasting table or that of the clock.
static size_t spare_bytes(const Engine *engine) {
    const size_t taken = engine->policy.solver->workspace_bytes + engine->cold_table.bytes;
    const size_t allowed = (size_t)engine->effort.cache_mb << 20;
    assert(taken < allowed);
    return allowed - taken;
}

static bool open_lasting_table(Engine *engine, Search *search, Fault *fault) {
    if (!engine->table.memory) release_transposition_table(engine, &engine->clock_table);
    search->table = &engine->table;
    return open_transposition_table(engine, &engine->table, spare_bytes(engine), fault);
}

// It has the size that the time can fill, and starts as zeros.
static bool open_clock_table(Engine *engine, size_t milliseconds, Fault *fault) {
    enum { BYTES_PER_MS = 24 << 10 };
    const size_t most = spare_bytes(engine);
    const size_t bytes = milliseconds < most / BYTES_PER_MS ? milliseconds * BYTES_PER_MS : most;
    TranspositionTable *table = &engine->clock_table;
    if (table->memory && table->bytes >= bytes / 2 && table->bytes <= most) return true;
    release_transposition_table(engine, table);
    release_transposition_table(engine, &engine->table);
    if (!open_transposition_table(engine, table, bytes, fault)) return false;
    memset(table->memory, 0, bytes);
    return true;
}

OUT_OF_LINE void engine_explain_limit(const Engine *engine, Fault *fault) {
    fault_write(fault, FAULT_LIMIT,
                "not proved within the search_limit of %lld nodes: raise it with ttt_config",
                (long long)engine->effort.search_limit);
}

static bool explain_stop(const Engine *engine, Fault *fault) {
    if (engine->budget.interrupted) return FAIL(fault, FAULT_INTERRUPT, "interrupted");
    return FAIL_AT_LIMIT(engine, fault);
}

// Starts an answer. What is asked of `search` afterwards comes out of the same budget.
static bool start_search(Engine *engine, Rules rules, int limit_divisor, Search *search,
                         Fault *fault) {
    if (!open_solver(engine, rules, search, fault)) return false;
    if (!open_lasting_table(engine, search, fault)) return false;
    const int64_t limit = has_limit(engine, rules) ? engine->effort.search_limit : 0;
    budget_allow(&engine->budget, (uint64_t)(limit / limit_divisor + (limit % limit_divisor > 0)));
    return true;
}

static bool search_value(Engine *engine, Question question, int limit_divisor, Search *search,
                         Value *value, Fault *fault) {
    assert(!board_is_over(question.board));
    if (!start_search(engine, question.board->rules, limit_divisor, search, fault)) return false;
    return engine->policy.solver->value(search, question, value) || explain_stop(engine, fault);
}

bool engine_wins_after(Engine *engine, const Board *board, Side side, Cell cell, Side attacker,
                       bool *wins, Fault *fault) {
    Search search;
    if (!start_search(engine, board->rules, 1, &search, fault)) return false;
    const Proof proof =
        prove_after_move(&search, (Question){board, side}, cell, attacker, ANY_DEPTH);
    *wins = proof == PROOF_WON;
    return proof != PROOF_STOPPED || explain_stop(engine, fault);
}

int8_t *engine_find_review(Engine *engine, const Game *game) {
    return review_memo_find(&engine->memo, game, engine->effort);
}

bool engine_value(Engine *engine, const Board *board, Side side, Value *value, Fault *fault) {
    return engine_value_within(engine, board, side, 1, value, fault);
}

OUT_OF_LINE bool engine_value_within(Engine *engine, const Board *board, Side side,
                                     int limit_divisor, Value *value, Fault *fault) {
    assert(limit_divisor > 0);
    Search search;
    if (board_is_over(board))
        *value = value_of_result(board_result(board), side);
    else if (rules_are_3x3(board->rules))
        *value = (Value)look_up(engine, board_to_3x3(board), side).value;
    else
        return search_value(engine, (Question){board, side}, limit_divisor, &search, value, fault);
    return true;
}

OUT_OF_LINE bool engine_distance(Engine *engine, const Board *board, Side side, int *distance,
                                 Fault *fault) {
    *distance =
        rules_are_3x3(board->rules) ? look_up(engine, board_to_3x3(board), side).distance : 0;
    if (board_is_over(board) || rules_are_3x3(board->rules)) return true;
    const Question question = {board, side};
    Search search;
    Value value;
    if (!search_value(engine, question, 1, &search, &value, fault)) return false;
    assert(rules_are_solved(engine->rules));
    return search.solver->distance(&search, question, value, distance) ||
           explain_stop(engine, fault);
}

// A proved value comes with its move. The move that the position alone decides on can take more
// search than the proof did, so it has a budget of its own, which a low limit does not lower.
static uint64_t nodes_for_move(const Engine *engine) {
    enum { TIMES_THE_LIMIT = 10 };
    const int64_t limit = engine->effort.search_limit;
    if (limit == 0 || limit > INT64_MAX / TIMES_THE_LIMIT || rules_are_solved(engine->rules))
        return 0;
    return TIMES_THE_LIMIT *
           (uint64_t)(limit > DEFAULT_SEARCH_LIMIT ? limit : DEFAULT_SEARCH_LIMIT);
}

OUT_OF_LINE bool engine_best_move(Engine *engine, const Board *board, Side side, Cell *cell,
                                  Fault *fault) {
    assert(!board_is_over(board));
    if (rules_are_3x3(board->rules)) {
        *cell = cell_from_3x3(look_up(engine, board_to_3x3(board), side).best);
        return true;
    }
    // A win in one, or else the block of one, is best whatever the position is worth.
    CellList urgent;
    board_urgent_moves(board, side, &urgent);
    if (urgent.count > 0) {
        *cell = urgent.cells[0];
        return true;
    }
    const Question question = {board, side};
    Search search;
    Value value;
    if (!search_value(engine, question, 1, &search, &value, fault)) return false;
    budget_allow(&engine->budget, nodes_for_move(engine));
    FindMove *find_move =
        rules_are_solved(board->rules) ? search.solver->quickest_move : search.solver->best_move;
    return find_move(&search, question, value, cell) || explain_stop(engine, fault);
}

OUT_OF_LINE bool engine_advise(Engine *engine, const Board *board, Side side, Advice *advice,
                               Fault *fault) {
    assert(!board_is_over(board));
    if (rules_are_solved(board->rules)) {
        const Effort effort = engine_lift_limits(engine);
        advice->proved = engine_value(engine, board, side, &advice->value, fault) &&
                         engine_best_move(engine, board, side, &advice->cell, fault);
        engine_set_effort(engine, effort);
        return advice->proved;
    }
    Search search;
    if (!open_solver(engine, board->rules, &search, fault)) return false;
    if (strong_advise(&engine->policy, &search, (Question){board, side}, advice)) return true;
    return explain_stop(engine, fault);
}

// Time that cannot be saved goes into the reply, so that the next move finds more in the table.
static void think_ahead(const Search *search, Question question, Cell cell) {
    const Board after = board_after(question.board, question.side, cell);
    CellList replies;
    budget_allow(search->budget, 0);
    if (!board_is_over(&after))
        search->solver->rank_moves(search, (Question){&after, side_other(question.side)}, &replies);
}

// The proof gets a small share of the time, in nodes. The ranking has the rest, less a reserve for
// the refutations after it. Its half of the table is kept from move to move.
bool engine_advise_by(Engine *engine, const Board *board, Side side, Clock clock, Advice *advice,
                      Fault *fault) {
    enum { PROOF_NODES_PER_MS = 40, RESERVE_DIVISOR = 32 };
    const int64_t left = clock.deadline - clock.now(), time = left > 0 ? left : 1;
    const Question question = {board, side};
    Search search;
    if (!open_solver(engine, board->rules, &search, fault)) return false;
    if (!open_clock_table(engine, (size_t)time, fault)) return false;
    TranspositionTable proofs = engine->clock_table;
    proofs.bytes = proofs.bytes / 2 / BUCKET_BYTES * BUCKET_BYTES;
    TranspositionTable rankings = proofs;
    rankings.memory = (char *)proofs.memory + proofs.bytes;
    search.table = &proofs;
    search.cold_table = &rankings;

    Policy policy = engine->policy;
    policy.strong.proof = (uint64_t)time * PROOF_NODES_PER_MS;
    policy.strong.move = policy.strong.refutations = 4 * policy.strong.proof;
    policy.strong.ranking = 0;
    policy.strong.time_to_refute = time / RESERVE_DIVISOR;
    engine->budget.now = clock.now;
    engine->budget.deadline = clock.deadline - policy.strong.time_to_refute;
    engine->budget.next_poll = 0;
    const bool succeeded = strong_advise(&policy, &search, question, advice);
    if (succeeded && policy.estimate && !advice->proved && !clock.keeps_unused_time)
        think_ahead(&search, question, advice->cell);
    engine->budget.now = NULL;
    return succeeded || explain_stop(engine, fault);
}

bool engine_estimate(Engine *engine, const Board *board, Side side, double *expected, Cell *cell,
                     Fault *fault) {
    Search search;
    if (!open_solver(engine, board->rules, &search, fault)) return false;
    budget_allow(&engine->budget, NODES_PER_ESTIMATE);
    *expected = engine->policy.estimate(&search, (Question){board, side}, cell);
    return !engine->budget.interrupted || explain_stop(engine, fault);
}

bool engine_value_briefly(Engine *engine, const Board *board, Side side, Cell cell, Value *value,
                          Fault *fault) {
    enum { BRIEF_NODES = 20000, BRIEF_BOOK_PLIES = 8 }; // more of either would change moves
    const Board after = board_after(board, side, cell);
    Search search;
    bool is_proved;
    if (board_is_over(&after) || rules_are_3x3(after.rules)) {
        is_proved = engine_value(engine, &after, side_other(side), value, fault);
    } else {
        if (!open_solver(engine, after.rules, &search, fault)) return false;
        search.book_plies = BRIEF_BOOK_PLIES;
        transposition_clear(search.table);
        budget_allow(&engine->budget, BRIEF_NODES);
        is_proved = search.solver->value(&search, (Question){&after, side_other(side)}, value) ||
                    explain_stop(engine, fault);
    }
    if (is_proved) *value = value_for_other(*value);
    return is_proved;
}

bool engine_guess(Engine *engine, const Board *board, Side side, uint64_t nodes, Cell *cell,
                  Fault *fault) {
    Search search;
    CellList moves;
    if (!open_solver(engine, board->rules, &search, fault)) return false;
    transposition_clear(search.table);
    budget_allow(&engine->budget, nodes);
    search.solver->rank_moves(&search, (Question){board, side}, &moves);
    *cell = moves.cells[0];
    return !engine->budget.interrupted || explain_stop(engine, fault);
}

int engine_best_number_3x3(Engine *engine, Board3x3 board, Side side) {
    const Solution solution = look_up(engine, board, side);
    return solution.distance > 0 ? solution.best + 1 : 0;
}

void engine_solve_game_3x3(Engine *engine, const Game *game, int8_t *values, uint8_t *distances) {
    assert(rules_are_3x3(game->board.rules));
    Table3x3 *table = open_table3x3(engine);
    uint32_t mover = 0, waiter = 0;
    for (int ply = 0, plies = game->plies;; ply++) {
        const Solution solution = table3x3_look_up(table, mover, waiter);
        values[ply] = solution.value;
        distances[ply] = solution.distance;
        if (ply == plies) return;
        const uint32_t moved = mover | 1U << cell_to_3x3(game->moves[ply]);
        mover = waiter;
        waiter = moved;
    }
}
