#include "engine/move_values.h"

void move_values_start(MoveValues *values, const Board *board, Side side) {
    values->board = *board;
    values->side = side;
    values->share = 1;
    board_legal_moves(board, &values->moves);
    for (int i = 0; i < values->moves.count; i++) values->of_move[i].status = MOVE_NOT_ASKED;
    values->some_out_of_reach = values->position_out_of_reach = false;
}

static bool prove_move(MoveValues *values, Engine *engine, int index, Fault *fault) {
    enum { FRACTION = 16 };
    const Board after = board_after(&values->board, values->side, values->moves.cells[index]);
    const int share = values->share * (values->some_out_of_reach ? FRACTION : 1);
    Value reply;
    const bool proved =
        engine_value_within(engine, &after, side_other(values->side), share, &reply, fault);
    if (proved) {
        values->of_move[index].status = MOVE_PROVED;
        values->of_move[index].value = (int8_t)value_for_other(reply);
    } else if (fault->kind == FAULT_LIMIT) {
        values->of_move[index].status = MOVE_OUT_OF_REACH;
        values->some_out_of_reach = true;
    }
    return proved;
}

bool move_values_get(MoveValues *values, Engine *engine, int index, Value *value, Fault *fault) {
    assert(index >= 0 && index < values->moves.count);
    const MoveStatus status = values->of_move[index].status;
    if (status == MOVE_OUT_OF_REACH) return FAIL_AT_LIMIT(engine, fault);
    if (status == MOVE_NOT_ASKED && !prove_move(values, engine, index, fault)) return false;
    *value = (Value)values->of_move[index].value;
    return true;
}

bool move_values_is_best(MoveValues *values, Engine *engine, int index, bool *is_best,
                         Fault *fault) {
    Value value, best = VALUE_WIN;
    if (!move_values_get(values, engine, index, &value, fault)) return false;
    if (value != VALUE_WIN) {
        if (values->position_out_of_reach) return FAIL_AT_LIMIT(engine, fault);
        if (!engine_value(engine, &values->board, values->side, &best, fault)) {
            values->position_out_of_reach = fault->kind == FAULT_LIMIT;
            return false;
        }
    }
    *is_best = value == best;
    return true;
}

bool list_best_moves(Engine *engine, const Board *board, Side side, CellList *best, Fault *fault) {
    MoveValues values;
    move_values_start(&values, board, side);
    best->count = 0;
    for (int i = 0; i < values.moves.count; i++) {
        bool is_best;
        if (!move_values_is_best(&values, engine, i, &is_best, fault)) return false;
        if (is_best) best->cells[best->count++] = values.moves.cells[i];
    }
    return true;
}
