#include "choices.h"

void choices_start(Choices *choices, const Board *board, Side side) {
    *choices = (Choices){*board, side, .cells = board_is_over(board) ? 0 : board_free(board)};
}

bool choices_value(Choices *choices, Engine *engine, Cell cell, Value *value, Fault *fault) {
    if (!cells_have(choices->proved, cell)) {
        const Board after = board_after(&choices->board, choices->side, cell);
        Value reply;
        if (!engine_value(engine, &after, side_other(choices->side), &reply, fault)) return false;
        choices->values[cell] = (int8_t)value_for_other(reply);
        choices->proved |= cell_bit(cell);
    }
    *value = (Value)choices->values[cell];
    return true;
}

bool choices_is_best(Choices *choices, Engine *engine, Cell cell, bool *is_best, Fault *fault) {
    Value value, best;
    if (!choices_value(choices, engine, cell, &value, fault) ||
        !engine_value(engine, &choices->board, choices->side, &best, fault))
        return false;
    *is_best = value == best;
    return true;
}
