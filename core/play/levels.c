#include "play/levels.h"

#include "engine/move_values.h"
#include "game/symmetry.h"
#include "play/dice.h"

static Cell pick_move(const CellList *moves, Dice *dice) {
    return moves->cells[dice_roll(dice, moves->count)];
}

Cell random_move(const Board *board, Side side, int64_t seed) {
    CellList moves;
    Dice dice = dice_for(board, seed);
    board_legal_moves(board, side, &moves);
    return pick_move(&moves, &dice);
}

static bool marks_seldom_meet(Rules rules) {
    enum { MOST_CROWDED_CELLS = 16 };
    return rules_area(rules) > MOST_CROWDED_CELLS;
}

// Keeps the cells beside a mark, or the middle ones of an empty board, if there are any.
static void keep_nearby_moves(const Board *board, CellList *moves) {
    const bool is_empty = board_free_count(board) == rules_area(board->rules);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        bool is_near = false;
        for (int row = cell_row(moves->cells[i]) - 1; row <= cell_row(moves->cells[i]) + 1; row++)
            for (int column = cell_column(moves->cells[i]) - 1;
                 column <= cell_column(moves->cells[i]) + 1; column++) {
                if (!rules_contain(board->rules, row, column)) continue;
                const bool is_middle =
                    row == board->rules.height / 2 && column == board->rules.width / 2;
                is_near |= is_empty ? is_middle : !board_is_free(board, cell_at(row, column));
            }
        if (is_near) moves->cells[kept++] = moves->cells[i];
    }
    if (kept > 0) moves->count = kept;
}

static Cell casual_move(const Board *board, Side side, bool sees_threats, Dice *dice) {
    CellList moves;
    if (sees_threats)
        board_urgent_moves(board, side, &moves);
    else
        board_winning_moves(board, side, &moves);
    if (moves.count > 0) return pick_move(&moves, dice);
    board_safe_moves(board, side, &moves);
    if (marks_seldom_meet(board->rules)) keep_nearby_moves(board, &moves);
    return pick_move(&moves, dice);
}

Cell easy_move(const Board *board, Side side, int64_t seed) {
    Dice dice = dice_for(board, seed);
    const bool sees_threats = dice_roll(&dice, 2);
    return casual_move(board, side, sees_threats, &dice);
}

Cell medium_move(const Board *board, Side side, int64_t seed) {
    Dice dice = dice_for(board, seed);
    return casual_move(board, side, true, &dice);
}

static bool any_best_move(Engine *engine, const Board *board, Side side, Dice *dice, Cell *cell,
                          Fault *fault) {
    CellList best, safe;
    const Effort effort = engine_lift_limits(engine);
    const bool listed = list_best_moves(engine, board, side, &best, fault);
    engine_set_effort(engine, effort);
    if (!listed) return false;
    // In a lost game every move is best, even one that loses at once.
    board_safe_moves(board, side, &safe);
    *cell = pick_move(best.count > safe.count ? &safe : &best, dice);
    return true;
}

bool hard_move(Engine *engine, const Board *board, Side side, int64_t seed, Cell *cell,
               Fault *fault) {
    Dice dice = dice_for(board, seed);
    if (policy_for(board->rules).is_all_in_reach)
        return any_best_move(engine, board, side, &dice, cell, fault);
    if (board_free_count(board) == rules_area(board->rules)) {
        *cell = casual_move(board, side, false, &dice);
        return true;
    }
    Advice advice;
    const Symmetry symmetry = (Symmetry)dice_roll(&dice, symmetry_count(board->rules));
    const Board image = symmetry_image(board, symmetry);
    if (!engine_advise(engine, &image, side, &advice, fault)) return false;
    *cell = symmetry_source(board->rules, symmetry, advice.cell);
    return true;
}
