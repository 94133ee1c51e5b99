// An UPDATE of ttt_cells or ttt_sheet makes one move, or changes no game.
//
// SQLite finishes the scan and then calls xUpdate for each row that matched, without saying how
// many there are. It keeps no journal for an UPDATE ... FROM inside a transaction, so an error
// alone would not undo the first row's move. That move is therefore remembered, and put back if a
// second row arrives.
#ifndef TTT_ONE_MOVE_H
#define TTT_ONE_MOVE_H

#include "tables/move_rows.h"

// What is known of the UPDATE under way. All zero to begin with.
typedef struct {
    bool matches_several; // known before the first row, which is not always possible
    bool has_row;
    sqlite3_int64 rowid;

    // The first row's move, if it was made.
    sqlite3_value *updated_at_before;
    Stored after;
    Match before;
} OneMove;

// A scan has moved, so any xUpdate that follows belongs to a new statement.
void one_move_reset(OneMove *update, bool matches_several);

// Serves xUpdate. The call's arguments are the row's new values.
bool one_move_update(Call *call, OneMove *update, const MoveRows *kind, sqlite3_int64 rowid,
                     sqlite3_int64 new_rowid);

#endif
