// What the engine asks of the gomoku solver.
#include "solver/gomoku/gomoku.h"

typedef struct {
    ThreatSearch threats;
    AlphaBeta alpha_beta;
} GomokuWorkspace;

static ThreatSearch *gomoku_load(const Search *search, const Board *board, Side attacker) {
    ThreatSearch *threats = &((GomokuWorkspace *)search->workspace)->threats;
    threats->budget = search->budget;
    threats->table = search->table;
    // A search leaves the grid as it found it, and most positions are asked about many times.
    const Board *last = &threats->grid.board;
    if (!rules_equal(last->rules, board->rules) ||
        memcmp(last->rows, board->rows, sizeof last->rows) != 0)
        grid_start(&threats->grid, board);
    threats->attacker = attacker;
    threats->defender = side_other(attacker);
    threats->moves.count = threats->attacks = 0;
    memset(threats->winning_attacks, 0, sizeof threats->winning_attacks);
    return threats;
}

static Proof gomoku_prove(const Search *search, Question question, Side attacker, int depth) {
    ThreatSearch *threats = gomoku_load(search, question.board, attacker);
    if (question.side == attacker) return threats_attack(threats, depth, NULL);
    return threats_defend(threats, depth);
}

static Proof gomoku_find_win(const Search *search, Question question, int depth, Cell *cell) {
    return threats_attack(gomoku_load(search, question.board, question.side), depth, cell);
}

static void gomoku_order_moves(const Search *search, Question question, CellList *moves) {
    const Grid *grid = &gomoku_load(search, question.board, question.side)->grid;
    board_legal_moves(question.board, question.side, moves);
    network_order(grid, NULL, question.side, MAX_CELLS, moves, NULL);
}

// A search that is deep for the cells that are left costs nearly as much as the full one.
static int gomoku_next_depth(const Board *board, int depth) {
    enum { DEPTH_PER_LONGER_STEP = 24, FREE_CELLS_PER_DEPTH = 2 };
    if (depth >= board_free_count(board) / FREE_CELLS_PER_DEPTH) return ANY_DEPTH;
    return depth + 1 + depth / DEPTH_PER_LONGER_STEP;
}

static bool gomoku_plays(Rules rules) {
    return (rules.variant == VARIANT_PLAIN || rules_have_overlines(rules)) &&
           rules.k <= LONGEST_PATTERN;
}

// Lists the one move that needs no search, or none.
static void list_plain_move(Question question, CellList *moves) {
    const Rules rules = question.board->rules;
    board_urgent_moves(question.board, question.side, moves);
    if (moves->count > 0)
        moves->count = 1;
    else if (board_free_count(question.board) == rules_area(rules))
        moves->cells[moves->count++] = cell_at((rules.height - 1) / 2, (rules.width - 1) / 2);
}

static int score_moves(const Search *search, Question question, CellList *moves) {
    AlphaBeta *alpha_beta = &((GomokuWorkspace *)search->workspace)->alpha_beta;
    alpha_beta->grid = &gomoku_load(search, question.board, question.side)->grid;
    alpha_beta->budget = search->budget;
    return alpha_beta_rank(alpha_beta, search->cold_table, question.side, moves);
}

static Proof gomoku_rank_moves(const Search *search, Question question, CellList *moves) {
    list_plain_move(question, moves);
    if (moves->count == 0) score_moves(search, question, moves);
    return PROOF_UNSURE;
}

// A short search is too sure of a large lead and of a late one, and thinks too well of the side to
// move. The numbers are the likeliest for 760 games against other engines.
static double expected_score(int score, const Board *board) {
    const double bias_for_mover = 0.11, lead = (double)score / SCORE_PER_LOGIT;
    const int marks = rules_area(board->rules) - board_free_count(board);
    const double doubt = 0.49 + marks / 83.0 + (lead < 0 ? -lead : lead) / 4.4;
    return logistic(lead / doubt - bias_for_mover);
}

double gomoku_estimate(const Search *search, Question question, Cell *cell) {
    CellList moves;
    list_plain_move(question, &moves);
    const bool wins =
        moves.count > 0 && board_joins_line(question.board, question.side, moves.cells[0]);
    const double expected =
        wins ? 1 : expected_score(score_moves(search, question, &moves), question.board);
    *cell = moves.cells[0];
    return expected;
}

const Solver GOMOKU_SOLVER = {
    .plays = gomoku_plays,
    .workspace_bytes = sizeof(GomokuWorkspace),
    .least_buckets = 256,
    .has_rules_in_keys = true,
    .value = deepen_to_value,
    .best_move = deepen_to_move,
    .rank_moves = gomoku_rank_moves,
    .prove = gomoku_prove,
    .find_win = gomoku_find_win,
    .order_moves = gomoku_order_moves,
    .next_depth = gomoku_next_depth,
};
