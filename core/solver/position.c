#include "solver/position.h"

// Free of branches, because which lines survive cannot be predicted.
static inline Lines lines_after(const Lines *from, Cells own, Cells other, Cells *storage) {
    Lines to = {.needs = storage};
    const Cells *needs = from->needs;
    for (int i = 0, count = from->count; i < count; i++) {
        const bool alive = !(needs[i] & other);
        const Cells need = needs[i] & ~own & -(Cells)alive;
        const Cells but_one = need & (need - 1), but_two = but_one & (but_one - 1);
        storage[to.count] = need;
        to.count += alive;
        to.live |= need;
        to.singles |= need & -(Cells)!but_one;
        to.doubles |= need & -(Cells)!but_two;
    }
    return to;
}

void position_after(const Position *from, Cells attacker, Cells defender, Position *to) {
    to->marks[ATTACKER] = from->marks[ATTACKER] | attacker;
    to->marks[DEFENDER] = from->marks[DEFENDER] | defender;
    Cells *storage = from->spare;
    to->lines[ATTACKER] = lines_after(&from->lines[ATTACKER], attacker, defender, storage);
    storage += to->lines[ATTACKER].count;
    to->lines[DEFENDER] = lines_after(&from->lines[DEFENDER], defender, attacker, storage);
    to->spare = storage + to->lines[DEFENDER].count;
}

void position_start(Position *position, const Board *board, Side attacker, Cells *storage) {
    Lines all = {.needs = storage};
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Cells line = 0;
        for (int i = 0; i < board->rules.k; i++) line |= (Cells)1 << i * direction_step(direction);
        for (Cells starts = rules_line_starts(board->rules, direction); starts;)
            storage[all.count++] = line << cells_pop(&starts);
    }
    const Position empty = {.lines = {all, all}, .spare = storage + all.count};
    position_after(&empty, board->marks[attacker], board->marks[side_other(attacker)], position);
}
