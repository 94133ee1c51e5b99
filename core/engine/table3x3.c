#include "engine/table3x3.h"

#include "base/compiler.h"

// Every product of the counts of free cells divides 9!, so the chances are exact.
enum { CERTAIN = 362880 };

OUT_OF_LINE void solved_compute(Solved *solved, Cells mover, Cells waiter) {
    const uint32_t index = solved_index(mover, waiter);
    const Board board = {{mover, waiter}, RULES_3X3};
    const Result result = board_result(&board);
    if (result != RESULT_OPEN) {
        const Value value = value_of_result(result, SIDE_X);
        solved->solutions[index] = (Solution){.known = true, .value = (int8_t)value};
        solved->chances[index] =
            (Chances){value == VALUE_WIN ? CERTAIN : 0, value == VALUE_LOSS ? CERTAIN : 0};
        return;
    }

    Solution best = {.value = VALUE_LOSS}; // at distance 0, which every move improves on
    uint32_t best_chance = 0, waiter_chances = 0, moves = 0;
    for (Cells free = board_free(&board); free; moves++) {
        const Cell cell = cells_pop(&free);
        const Cells moved = mover | cell_bit(cell);
        const Solution reply = solved_lookup(solved, waiter, moved);
        const Chances chances = solved->chances[solved_index(waiter, moved)];
        const Solution move = {true, (int8_t)-reply.value, (uint8_t)(reply.distance + 1), cell};
        const int gain =
            value_rank(move.value, move.distance) - value_rank(best.value, best.distance);
        if (gain > 0 || (gain == 0 && chances.waiting > best_chance)) {
            best = move;
            best_chance = chances.waiting;
        }
        waiter_chances += chances.moving;
    }
    solved->solutions[index] = best;
    solved->chances[index] = (Chances){best_chance, moves ? waiter_chances / moves : 0};
}
