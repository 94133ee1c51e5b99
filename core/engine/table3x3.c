// Solves 3x3 boards by minimax, into the table of table3x3.h.
#include "engine/table3x3.h"

// Every product of the counts of free cells divides 9!, so the chances are exact.
enum { CERTAIN = 362880 };

OUT_OF_LINE void table3x3_start(Table3x3 *table) {
    table->in_base_3[0] = 0;
    for (int marks = 1; marks <= ALL_3X3; marks++)
        table->in_base_3[marks] = (uint16_t)(3 * table->in_base_3[marks / 2] + marks % 2);
    memset(table->solutions, 0, sizeof table->solutions);
}

OUT_OF_LINE void table3x3_compute(Table3x3 *table, uint32_t mover, uint32_t waiter) {
    assert((mover & waiter) == 0);
    const int index = table3x3_index(table, mover, waiter);
    const Result result = board3x3_result((Board3x3){{mover, waiter}});
    if (result != RESULT_OPEN) {
        const Value value = value_of_result(result, SIDE_X);
        table->solutions[index] = (Solution){.known = true, .value = (int8_t)value};
        table->chances[index] = (Chances){.moving = value == VALUE_WIN ? CERTAIN : 0,
                                          .waiting = value == VALUE_LOSS ? CERTAIN : 0};
        return;
    }

    Solution best = {.value = VALUE_LOSS}; // at distance 0, which every move improves on
    uint32_t best_chance = 0, waiter_chances = 0, moves = 0;
    for (int cell = 0; cell < CELLS_3X3; cell++) {
        if ((mover | waiter) >> cell & 1) continue;
        const uint32_t moved = mover | 1U << cell;
        const Solution reply = table3x3_look_up(table, waiter, moved);
        const Chances chances = table->chances[table3x3_index(table, waiter, moved)];
        const Solution move = {true, (int8_t)-reply.value, (uint8_t)(reply.distance + 1),
                               (uint8_t)cell};
        const int gain =
            value_rank(move.value, move.distance) - value_rank(best.value, best.distance);
        if (gain > 0 || (gain == 0 && chances.waiting > best_chance)) {
            best = move;
            best_chance = chances.waiting;
        }
        waiter_chances += chances.moving;
        moves++;
    }
    table->solutions[index] = best;
    table->chances[index] = (Chances){best_chance, moves ? waiter_chances / moves : 0};
}
