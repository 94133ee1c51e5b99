// What each legal move of one position is worth, proved when it is first asked for.
#include "engine/engine.h"

void move_values_start(MoveValues *values, const Board *board, Side side) {
    values->board = *board;
    values->side = side;
    values->limit_divisor = 1;
    board_legal_moves(board, side, &values->moves);
    for (int i = 0; i < values->moves.count; i++) values->of_move[i].status = MOVE_NOT_ASKED;
    values->some_out_of_reach = values->position_out_of_reach = false;
}

static bool prove_move(MoveValues *values, Engine *engine, int index, Fault *fault) {
    enum { FRACTION = 16 };
    const Board after = board_after(&values->board, values->side, values->moves.cells[index]);
    const int limit_divisor = values->limit_divisor * (values->some_out_of_reach ? FRACTION : 1);
    Value reply;
    const bool proved =
        engine_value_within(engine, &after, side_other(values->side), limit_divisor, &reply, fault);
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

bool move_values_keeps(MoveValues *values, Engine *engine, int index, Value best, bool *keeps,
                       Fault *fault) {
    const Side side = values->side;
    const Cell cell = values->moves.cells[index];
    Value value;
    if (board_kind(values->board.rules) == BOARD_CONNECT4) {
        // One search is enough: for the side's own win, or for the other's in place of a draw.
        const Side attacker = best == VALUE_WIN ? side : side_other(side);
        bool wins;
        if (!engine_wins_after(engine, &values->board, side, cell, attacker, &wins, fault))
            return false;
        *keeps = best == VALUE_LOSS || wins == (attacker == side);
        return true;
    }
    if (!move_values_get(values, engine, index, &value, fault)) return false;
    *keeps = value == best;
    return true;
}

bool move_values_is_best(MoveValues *values, Engine *engine, int index, bool *is_best,
                         Fault *fault) {
    Value value, best;
    if (!move_values_get(values, engine, index, &value, fault)) return false;
    *is_best = true;
    if (value == VALUE_WIN) return true;
    if (!values->position_out_of_reach) {
        if (engine_value(engine, &values->board, values->side, &best, fault)) {
            *is_best = value == best;
            return true;
        }
        if (fault->kind != FAULT_LIMIT) return false;
        values->position_out_of_reach = true;
    }
    // The position's value is out of reach, so it goes by those of the moves.
    for (int i = 0; i < values->moves.count && *is_best; i++)
        if (move_values_get(values, engine, i, &best, fault))
            *is_best = value >= best;
        else if (fault->kind != FAULT_LIMIT)
            return false;
    return !*is_best || !values->some_out_of_reach || FAIL_AT_LIMIT(engine, fault);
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
