// What a person can see by trying every move for a few plies. Its answers are proofs.
#include "engine/engine.h"

// Without gravity a move can only make a threat within two steps of one of the side's marks.
static void keep_moves_near_marks(const Board *board, Side side, CellList *moves) {
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        const int row = cell_row(moves->cells[i]);
        uint32_t marks = 0;
        for (int near = row > 2 ? row - 2 : 0; near <= row + 2 && near < board->rules.height;
             near++)
            marks |= board_row(board, side, near);
        if (marks << 2 >> cell_column(moves->cells[i]) & 0x1F)
            moves->cells[kept++] = moves->cells[i];
    }
    moves->count = kept;
}

bool wins_within_plies(const Board *board, Side mover, Side attacker, int plies) {
    if (board_is_over(board)) return board_result(board) == (Result)attacker;
    if (plies <= 0) return false;
    const Rules rules = board->rules;
    const bool attacks = mover == attacker, is_misere = rules_are_misere(rules);
    CellList moves;
    board_winning_moves(board, mover, &moves);
    if (moves.count > 0) return attacks;
    if (!is_misere && plies < (attacks ? 3 : 2)) return false;

    // A threat must be blocked. If the block is forbidden, the game is lost.
    board_winning_moves(board, side_other(mover), &moves);
    if (moves.count > 1 || (moves.count == 1 && !board_is_playable(board, mover, moves.cells[0])))
        return !attacks;
    if (moves.count == 0) {
        const bool needs_threat =
            !is_misere && !rules_have_gravity(rules) && plies <= (attacks ? 4 : 3);
        if (needs_threat && !attacks) return false;
        board_legal_moves(board, mover, &moves);
        if (needs_threat && rules.k > 2) keep_moves_near_marks(board, mover, &moves);
    }
    for (int i = 0; i < moves.count; i++)
        if (move_wins_within(board, mover, moves.cells[i], attacker, plies - 1) == attacks)
            return attacks;
    return !attacks;
}

bool move_wins_within(const Board *board, Side mover, Cell cell, Side attacker, int plies) {
    const Board after = board_after(board, mover, cell);
    return wins_within_plies(&after, side_other(mover), attacker, plies);
}

// Only under misere can a game be won by the other side's move.
int shortest_win(const Board *board, Side mover, Side attacker, int most_plies) {
    for (int plies = 0; plies <= most_plies; plies++) {
        const bool may_end =
            plies == 0 || rules_are_misere(board->rules) || plies % 2 == (mover == attacker);
        if (may_end && wins_within_plies(board, mover, attacker, plies)) return plies;
    }
    return NO_DEPTH;
}

int lookahead_horizon(Rules rules) {
    enum { SMALL_BOARD = 16, MIDDLE_BOARD = 25, NARROW_BOARD = 9 };
    const bool has_few_moves = rules_have_gravity(rules) && rules.width <= NARROW_BOARD;
    if (rules_area(rules) <= CELLS_3X3 || has_few_moves) return 7;
    const int most_cells = rules_are_misere(rules) ? SMALL_BOARD : MIDDLE_BOARD;
    return rules_area(rules) <= most_cells || rules_have_gravity(rules) ? 5 : 3;
}

static bool find_move(const Board *board, Side side, Side attacker, int plies, Cell *cell) {
    const Cell first = *cell;
    CellList moves;
    board_legal_moves(board, side, &moves);
    for (int i = cell_list_has(&moves, first) ? -1 : 0; i < moves.count; i++) {
        const Cell move = i < 0 ? first : moves.cells[i];
        if (move_wins_within(board, side, move, attacker, plies) != (attacker == side)) continue;
        *cell = move;
        return true;
    }
    return false;
}

bool find_lasting_move(const Board *board, Side side, int plies, Cell *cell) {
    return find_move(board, side, side_other(side), plies, cell);
}

bool find_quick_win(const Board *board, Side side, int plies, Cell *cell) {
    return find_move(board, side, side, plies - 1, cell);
}

// On a board without distances, `perfect` may take a slower win.
bool engine_winning_move(Engine *engine, const Board *board, Side side, Cell *cell, Fault *fault) {
    *cell = 0;
    const bool is_proved = engine_best_move(engine, board, side, cell, fault);
    if (!is_proved && fault->kind != FAULT_LIMIT) return false;
    const int plies = shortest_win(board, side, side, SHALLOW_DEPTH);
    return (plies != NO_DEPTH && find_quick_win(board, side, plies, cell)) || is_proved;
}
