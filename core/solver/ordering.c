#include "solver/ordering.h"

// What a line adds to each of its cells, by who moves, whose line it is, and its need. Tuned for
// the fewest nodes over random openings from 5x5k4 to 8x8k4; they change no outcome.
static const int16_t WEIGHTS[2][2][MAX_SIZE + 1] = {
    [ATTACKER] = {[ATTACKER] = {0, 0, 270, 180, 15, 10, 10, 10, 10},
                  [DEFENDER] = {0, 0, 400, 35, 12, 7, 7, 7, 7}},
    [DEFENDER] = {[ATTACKER] = {0, 0, 200, 140, 100, 70, 70, 70, 70},
                  [DEFENDER] = {0, 0, 800, 130, 22, 15, 15, 15, 15}},
};

void ordering_start(Ordering *ordering, const Position *position, Role mover) {
    *ordering = (Ordering){{0}};
    for (Role owner = ATTACKER; owner <= DEFENDER; owner++) {
        const Lines *lines = &position->lines[owner];
        for (int i = 0; i < lines->count; i++) {
            const int weight = WEIGHTS[mover][owner][cells_count(lines->needs[i])];
            for (Cells rest = lines->needs[i]; rest;) ordering->scores[cells_pop(&rest)] += weight;
        }
    }
}

Cell ordering_pop(const Ordering *ordering, Cells *cells) {
    const int last = MAX_CELLS - 1;
    int32_t best = 0; // the score and the cell in one number, so that the loop needs no branch
    for (Cells rest = *cells; rest;) {
        const Cell cell = cells_pop(&rest);
        const int32_t key = ordering->scores[cell] * MAX_CELLS + (last - cell);
        best = key > best ? key : best;
    }
    const Cell cell = (Cell)(last - (best & last));
    *cells &= ~cell_bit(cell);
    return cell;
}

Cells ordering_dominators(const Position *position, Cell cell) {
    Cells common = ~cell_bit(cell);
    for (Role owner = ATTACKER; owner <= DEFENDER; owner++) {
        const Lines *lines = &position->lines[owner];
        for (int i = 0; i < lines->count; i++)
            common &= lines->needs[i] | ((lines->needs[i] >> cell & 1) - 1);
    }
    return common;
}
