// Answers the engine's questions about boards with gravity, from the book or by a search.
#include "solver/general/general.h"
#include "solver/gravity/gravity.h"

static inline Discs layout_disc(Layout layout, Cell cell) {
    return (Discs)1 << (cell_column(cell) * (layout.height + 1) + layout.height - 1 -
                        cell_row(cell));
}

static inline Cell layout_cell(Layout layout, Discs disc) {
    const int bit = __builtin_ctzll(disc), stride = layout.height + 1;
    return cell_at(layout.height - 1 - bit % stride, bit / stride);
}

static inline int score_plies(Score score, int free_cells) {
    if (score == 0) return free_cells;
    if (score > 0) return 1 + 2 * (score_of_win(free_cells) - score);
    return 2 + 2 * (score_of_win(free_cells - 1) + score);
}

typedef struct {
    DropSearch drops;
    Windows windows;
} GravityWorkspace;

static DropSearch *gravity_load(const Search *search, Rules rules) {
    DropSearch *drops = &((GravityWorkspace *)search->workspace)->drops;
    drops->budget = search->budget;
    drops->table = search->table;
    drop_search_start(drops, rules);
    return drops;
}

static GravityPosition gravity_of(Layout layout, Question question) {
    const Board *board = question.board;
    GravityPosition position = {0};
    for (int number = 1; number <= rules_area(board->rules); number++) {
        const Cell cell = rules_cell(board->rules, number);
        if (!board_is_free(board, cell)) position.taken |= layout_disc(layout, cell);
        if (board_has_mark(board, question.side, cell)) position.mover |= layout_disc(layout, cell);
    }
    return gravity_start(layout, position.mover, position.taken);
}

typedef struct {
    Score least, most;
} ScoreBounds;

// Just past the book, a position is worth at least what the other side could have had from any
// position before it.
static ScoreBounds find_in_book(const Search *search, Rules rules,
                                const GravityPosition *position) {
    const int plies = search->book_plies < BOOK_PLIES ? search->book_plies : BOOK_PLIES;
    const Discs waiter = position->taken ^ position->mover;
    ScoreBounds bounds = {-SCORE_BEYOND, SCORE_BEYOND};
    if (!rules_equal(rules, RULES_CONNECT4)) return bounds;
    if (book_covers(position, plies))
        return (ScoreBounds){book_score(position), book_score(position)};
    for (Discs tops = waiter & ~(position->taken >> 1); tops; tops &= tops - 1) {
        const Discs top = tops & -tops;
        const GravityPosition before = {.mover = waiter ^ top, .taken = position->taken ^ top};
        if (book_covers(&before, plies) && -book_score(&before) > bounds.least)
            bounds.least = -book_score(&before);
    }
    return bounds;
}

// As drop_search does.
static Score score_against_beta(const Search *search, Rules rules, const GravityPosition *position,
                                Score beta) {
    const ScoreBounds known = find_in_book(search, rules, position);
    if (known.least >= beta) return known.least;
    if (known.most < beta) return known.most;
    return drop_search(gravity_load(search, rules), position, beta);
}

static Score exact_score(const Search *search, Question question, Value value) {
    const Rules rules = question.board->rules;
    const GravityPosition position = gravity_of(layout_of(rules), question);
    const ScoreBounds known = find_in_book(search, rules, &position);
    if (known.least == known.most) return known.least;
    return drop_search_exactly(gravity_load(search, rules), &position, value, known.least);
}

static Proof gravity_prove(const Search *search, Question question, Side attacker,
                           int depth UNUSED) {
    const Rules rules = question.board->rules;
    const bool attacks = question.side == attacker;
    const GravityPosition position = gravity_of(layout_of(rules), question);
    const Score beta = attacks ? 1 : 0, score = score_against_beta(search, rules, &position, beta);
    if (score == SCORE_STOPPED) return PROOF_STOPPED;
    return (score >= beta) == attacks ? PROOF_WON : PROOF_HELD;
}

static void gravity_order_moves(const Search *search UNUSED, Question question, CellList *moves) {
    const Layout layout = layout_of(question.board->rules);
    const GravityPosition position = gravity_of(layout, question);
    int priorities[WIDEST_LAYOUT];
    Discs left = gravity_safe_moves(layout, &position);
    board_urgent_moves(question.board, question.side, moves);
    if (moves->count > 0) return;
    if (!left) left = discs_playable(layout, position.taken);
    for (; left; left &= left - 1) {
        const GravityPosition after = gravity_after(layout, &position, left & -left);
        const bool wins_next = !gravity_safe_moves(layout, &after);
        const int priority =
            wins_next ? INT32_MAX : drop_priority(layout, &FOR_OUTCOME, &position, &after);
        int at = moves->count++;
        for (; at > 0 && priorities[at - 1] < priority; at--) {
            priorities[at] = priorities[at - 1];
            moves->cells[at] = moves->cells[at - 1];
        }
        priorities[at] = priority;
        moves->cells[at] = layout_cell(layout, left & -left);
    }
}

static Proof gravity_find_win(const Search *search, Question question, int depth UNUSED,
                              Cell *cell) {
    CellList moves;
    Proof proof = PROOF_HELD;
    gravity_order_moves(search, question, &moves);
    for (int i = 0; i < moves.count && proof == PROOF_HELD; i++) {
        *cell = moves.cells[i];
        proof = prove_after_move(search, question, *cell, question.side, ANY_DEPTH);
    }
    return proof;
}

static int gravity_next_depth(const Board *board UNUSED, int depth UNUSED) { return ANY_DEPTH; }

static bool gravity_plays(Rules rules) { return rules_have_gravity(rules) && layout_fits(rules); }

static Proof gravity_rank_moves(const Search *search, Question question, CellList *moves) {
    GravityWorkspace *workspace = search->workspace;
    estimate_moves(&workspace->windows, search->budget, question, moves);
    return PROOF_UNSURE;
}

static bool gravity_distance(const Search *search, Question question, Value value, int *plies) {
    const Score score = exact_score(search, question, value);
    *plies = score_plies(score, board_free_count(question.board));
    return score != SCORE_STOPPED;
}

// The likeliest move that keeps the score. If all the others do not, the last one does.
static bool gravity_quickest_move(const Search *search, Question question, Value value,
                                  Cell *cell) {
    const Rules rules = question.board->rules;
    const Layout layout = layout_of(rules);
    const GravityPosition position = gravity_of(layout, question);
    CellList moves;
    gravity_order_moves(search, question, &moves);
    *cell = moves.cells[0];
    if (moves.count == 1 || gravity_can_win(layout, &position)) return true;
    const Score score = exact_score(search, question, value);
    if (score == SCORE_STOPPED) return false;
    for (int i = 1; i < moves.count; i++) {
        const GravityPosition after = gravity_after(layout, &position, layout_disc(layout, *cell));
        const Score reply = score_against_beta(search, rules, &after, beta_of_reply(score));
        if (reply == SCORE_STOPPED) return false;
        if (-reply >= score) return true;
        *cell = moves.cells[i];
    }
    return true;
}

const Solver GRAVITY_SOLVER = {
    .plays = gravity_plays,
    .workspace_bytes = sizeof(GravityWorkspace),
    .least_buckets = 256,
    .value = deepen_to_value,
    .best_move = deepen_to_move,
    .rank_moves = gravity_rank_moves,
    .distance = gravity_distance,
    .quickest_move = gravity_quickest_move,
    .prove = gravity_prove,
    .find_win = gravity_find_win,
    .order_moves = gravity_order_moves,
    .next_depth = gravity_next_depth,
};
