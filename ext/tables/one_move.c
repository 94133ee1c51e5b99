#include "tables/one_move.h"

#include "glue/args.h"

void one_move_reset(OneMove *update, bool matches_several) {
    if (update->updated_at_before) sqlite3_value_free(update->updated_at_before);
    update->updated_at_before = NULL;
    update->matches_several = matches_several;
    update->has_row = false;
}

static bool refuse_other_change(Call *call) {
    return FAIL(&call->fault, FAULT_RULE, "only a mark can be changed");
}

// Not FAULT_RULE, which OR IGNORE would pass over.
static bool refuse_several_rows(Call *call) {
    return FAIL(&call->fault, FAULT_INPUT,
                "a statement makes one move, but this one matches more than one row");
}

// The game is read again, because all of the new values were computed before this call.
static bool find_updated_row(Call *call, const MoveRows *kind, sqlite3_int64 rowid, Stored *game,
                             int *row) {
    if (kind->current_only) {
        if (!store_load_current(call, game)) return false;
    } else if (!store_find(call, sqlite3_value_int64(call->argv[0]), game)) {
        return !call->failed && refuse_other_change(call);
    }
    int rows;
    if (!kind->count_rows(call, game, &rows)) return false;
    const uint64_t offset = (uint64_t)rowid - move_rows_first_rowid(kind, game->id);
    if (offset >= (uint64_t)rows) return refuse_other_change(call);
    *row = (int)offset;
    return true;
}

static bool check_only_marks_change(Call *call, const MoveRows *kind, const Stored *game, int row) {
    for (int column = 0; column < kind->columns; column++) {
        if (kind->marks >> column & 1) continue;
        Datum datum;
        bool unchanged;
        kind->column(game, row, column, &datum);
        if (!arg_matches(call, column, &datum, &unchanged)) return false;
        if (!unchanged) return refuse_other_change(call);
    }
    return true;
}

// Writing a mark plays it, and clearing one takes it back.
static bool apply_mark(Call *call, const MoveRows *kind, const Stored *game, int row,
                       Match *after) {
    int column;
    Cell cell;
    Side side;
    bool cleared;
    if (!kind->target(call, game, row, &cell, &column)) return false;
    if (!arg_matches(call, column, &(Datum){.type = SQLITE_NULL}, &cleared)) return false;
    *after = game->match;
    // NULL is what `turn` gives after the end, so a winning move that is run again would come here.
    if (!arg_given(call, column) && match_result(after) != RESULT_OPEN)
        return FAIL(&call->fault, FAULT_RULE,
                    "the game is over, so NULL is no move: to take the last one back, write ''");
    if (cleared) return match_take_back(after, &cell, &call->fault);
    if (!arg_side(call, column, &side)) return false;
    return match_play(after, call_engine(call), side, cell, &call->fault);
}

static bool make_first_move(Call *call, OneMove *first, const MoveRows *kind) {
    Stored game;
    int row;
    if (!find_updated_row(call, kind, first->rowid, &game, &row)) return false;
    if (!check_only_marks_change(call, kind, &game, row)) return false;
    if (!apply_mark(call, kind, &game, row, &first->after.match)) return false;
    first->after.id = game.id;
    first->before = game.match;

    sqlite3_value *updated_at;
    if (!store_copy_updated_at(call, game.id, &updated_at)) return false;
    if (!store_update(call, &game, &first->after.match, NULL)) {
        sqlite3_value_free(updated_at);
        return false;
    }
    first->updated_at_before = updated_at;
    return true;
}

static bool put_first_move_back(Call *call, OneMove *update) {
    OneMove first = *update; // a user's trigger may start a scan, which resets the original
    update->updated_at_before = NULL;
    if (!first.updated_at_before) return true;
    const bool put_back = store_update(call, &first.after, &first.before, first.updated_at_before);
    one_move_reset(&first, false);
    if (put_back) return true;
    if ((call->code & 0xFF) == SQLITE_CONSTRAINT) call->code = SQLITE_OK;
    if (call->fault.kind == FAULT_RULE) call->fault.kind = FAULT_INPUT;
    return FAIL_AT(&call->fault,
                   "a statement makes one move, but this one matches more, and its move in game"
                   " %lld may remain until you ROLLBACK",
                   first.after.id);
}

bool one_move_update(Call *call, OneMove *update, const MoveRows *kind, sqlite3_int64 rowid,
                     sqlite3_int64 new_rowid) {
    if (update->matches_several) return refuse_several_rows(call);
    if (update->has_row) {
        if (rowid == update->rowid) return true; // UPDATE ... FROM joined the same row again
        if (!put_first_move_back(call, update)) return false;
        return refuse_several_rows(call);
    }
    // Built apart, because a user's trigger may use this table while the move is being stored.
    OneMove first = {.has_row = true, .rowid = rowid};
    const bool moved =
        rowid == new_rowid ? make_first_move(call, &first, kind) : refuse_other_change(call);
    one_move_reset(update, false);
    *update = first;
    return moved;
}
