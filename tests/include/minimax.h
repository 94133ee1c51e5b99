// Plain minimax by any rules. It tries every legal move everywhere, remembers every position, and
// shares no code with the solvers.
#ifndef TTT_MINIMAX_H
#define TTT_MINIMAX_H

#include "base/base.h"
#include "fixtures.h"

// A win scores this less its plies, a loss the opposite, and a draw 0.
enum { MINIMAX_WIN = 1000 };

typedef struct {
    Callbacks callbacks;
    Arena arena;
    KeySet positions; // each with its score
    CellList cells;   // that are free at the start
} Minimax;

static inline void minimax_start(Minimax *minimax, const Board *board) {
    minimax->callbacks = plain_callbacks();
    minimax->arena = (Arena){.callbacks = &minimax->callbacks};
    minimax->positions = key_set_start(&minimax->arena, sizeof(int));
    minimax->cells.count = 0;
    for (int number = 1; number <= rules_area(board->rules); number++)
        if (board_is_free(board, rules_cell(board->rules, number)))
            minimax->cells.cells[minimax->cells.count++] = rules_cell(board->rules, number);
    CHECK(minimax->cells.count < 32, "too many free cells");
}

static inline void minimax_free(Minimax *minimax) { arena_free(&minimax->arena); }

static inline int minimax_score(Minimax *minimax, const Board *board, Side side);

static inline int minimax_move_score(Minimax *minimax, const Board *board, Side side, Cell cell) {
    const Board after = board_after(board, side, cell);
    const int reply = minimax_score(minimax, &after, side_other(side));
    return -reply + (reply > 0) - (reply < 0);
}

static inline uint64_t minimax_key(const Minimax *minimax, const Board *board, Side side) {
    uint64_t key = side;
    for (int i = 0; i < minimax->cells.count; i++) {
        const Cell cell = minimax->cells.cells[i];
        key = 3 * key + (board_is_free(board, cell) ? 0 : 1 + board_owner(board, cell));
    }
    return key;
}

static inline int minimax_score(Minimax *minimax, const Board *board, Side side) {
    const uint64_t key = minimax_key(minimax, board, side);
    const int known = minimax->positions.count;
    const int index = key_set_add(&minimax->positions, BYTES_OF(key));
    CHECK(index >= 0, "no memory");
    if (index < known) return *(int *)key_set_record(&minimax->positions, index);

    int best = -MINIMAX_WIN;
    if (board_is_over(board)) best = MINIMAX_WIN * value_of_result(board_result(board), side);
    for (int i = 0; i < minimax->cells.count && !board_is_over(board); i++) {
        if (!board_is_playable(board, side, minimax->cells.cells[i])) continue;
        const int score = minimax_move_score(minimax, board, side, minimax->cells.cells[i]);
        if (score > best) best = score;
    }
    return *(int *)key_set_record(&minimax->positions, index) = best;
}

static inline Value minimax_value(int score) { return (score > 0) - (score < 0); }

// For boards that are too large to search to the end.
static inline bool wins_within(const Board *board, Side mover, Side attacker, int plies) {
    if (board_is_over(board)) return board_result(board) == (Result)attacker;
    if (plies == 0) return false;
    CellList moves;
    board_legal_moves(board, mover, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Board after = board_after(board, mover, moves.cells[i]);
        if (wins_within(&after, side_other(mover), attacker, plies - 1) == (mover == attacker))
            return mover == attacker;
    }
    return mover != attacker;
}

#endif
