#include "engine/move_values.h"

void choices_start(Choices *choices, const Board *board, Side side) {
    *choices = (Choices){*board, side, .cells = board_is_over(board) ? 0 : board_free(board)};
}

static bool prove_choice(Choices *choices, Engine *engine, Cell cell, Fault *fault) {
    enum { FRACTION = 16 };
    const Board after = board_after(&choices->board, choices->side, cell);
    const int64_t limit = engine->search_limit;
    Value reply;
    if (choices->unproved && limit > FRACTION) engine->search_limit /= FRACTION;
    const bool proved = engine_value(engine, &after, side_other(choices->side), &reply, fault);
    engine->search_limit = limit;
    if (proved) {
        choices->values[cell] = (int8_t)value_for_other(reply);
        choices->proved |= cell_bit(cell);
    } else if (fault->kind == FAULT_LIMIT) {
        choices->unproved |= cell_bit(cell);
    }
    return proved;
}

bool choices_value(Choices *choices, Engine *engine, Cell cell, Value *value, Fault *fault) {
    if (cells_have(choices->unproved, cell)) return FAIL_OUT_OF_REACH(fault);
    if (!cells_have(choices->proved, cell) && !prove_choice(choices, engine, cell, fault))
        return false;
    *value = (Value)choices->values[cell];
    return true;
}

bool choices_is_best(Choices *choices, Engine *engine, Cell cell, bool *is_best, Fault *fault) {
    Value value, best = VALUE_WIN;
    if (!choices_value(choices, engine, cell, &value, fault)) return false;
    if (value != VALUE_WIN) {
        if (choices->best_unproved) return FAIL_OUT_OF_REACH(fault);
        if (!engine_value(engine, &choices->board, choices->side, &best, fault)) {
            choices->best_unproved = fault->kind == FAULT_LIMIT;
            return false;
        }
    }
    *is_best = value == best;
    return true;
}
