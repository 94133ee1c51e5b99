#include "solver/zones/position.h"

// Free of branches, because which lines survive cannot be predicted.
static inline Lines lines_after(const Lines *from, Bitboard own, Bitboard other,
                                Bitboard *storage) {
    Lines to = {.needs = storage};
    const Bitboard *needs = from->needs;
    for (int i = 0, count = from->count; i < count; i++) {
        const bool alive = !(needs[i] & other);
        const Bitboard need = bits_if(alive, needs[i] & ~own);
        storage[to.count] = need; // overwritten by the next line, unless this one is alive
        to.count += alive;
        to.live |= need;
        to.singles |= bits_if(!bits_several(need), need);
        to.doubles |= bits_if(!bits_several(bits_but_lowest(need)), need);
    }
    return to;
}

void position_after(const Position *from, Bitboard attacker, Bitboard defender, Position *to) {
    assert(!((attacker | defender) & (from->marks[ATTACKER] | from->marks[DEFENDER])));
    to->marks[ATTACKER] = from->marks[ATTACKER] | attacker;
    to->marks[DEFENDER] = from->marks[DEFENDER] | defender;
    Bitboard *storage = from->spare;
    to->lines[ATTACKER] = lines_after(&from->lines[ATTACKER], attacker, defender, storage);
    storage += to->lines[ATTACKER].count;
    to->lines[DEFENDER] = lines_after(&from->lines[DEFENDER], defender, attacker, storage);
    to->spare = storage + to->lines[DEFENDER].count;
}

void position_start(Position *position, const PackedBoard *board, Side attacker,
                    Bitboard *storage) {
    Lines all = {.needs = storage};
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Bitboard line = 0;
        for (int i = 0; i < board->rules.k; i++)
            line |= (Bitboard)1 << i * direction_shift(direction);
        for (Bitboard starts = bits_line_starts(board->rules, direction); starts;)
            storage[all.count++] = line << bits_pop(&starts);
    }
    assert(all.count <= MAX_LINES);
    const Position empty = {.lines = {all, all}, .spare = storage + all.count};
    position_after(&empty, board->marks[attacker], board->marks[side_other(attacker)], position);
}
