// Which of a log's columns say what.
#ifndef TTT_COLUMNS_H
#define TTT_COLUMNS_H

#include "base/printer.h"
#include "game/rules.h"
#include "log/table.h"
#include "text/colours.h"
#include "text/field_names.h"

enum { NO_COLUMN = -1, MAX_NAMED_COLUMNS = MAX_CELLS + 32 };

// The columns that a user has named outright. A role with no name says that the log has none.
typedef struct {
    int count;
    struct {
        FieldRole role;
        Span name;
    } at[MAX_NAMED_COLUMNS];
} NamedColumns;

typedef struct {
    int count;
    int16_t at[MAX_COLUMNS];
} ColumnList;

typedef struct {
    int of_role[FIELD_ROLES]; // or NO_COLUMN; for the two below, their first
    ColumnList game, moves;   // the game's key, and its moves in one column or in many
    Colour colours[2];        // of X and O, where their names' columns are called so
    bool is_row_per_move;
    bool order_is_per_game; // and no id of the row, so a gap in it may be a missing move
    bool movers_from_zero;  // 0 and 1, in place of 1 and 2

    // A column such as `winner` names a side, where `result` may hold a score or W for a win. It
    // may then do so by these, unless it has others that put their meaning in doubt.
    bool winner_is_side, winner_has_1_and_2, winner_has_initials;
    bool winner_has_losses; // as L, so W is no colour
    int used;               // how many leading columns cover all of these
} Columns;

// Whether this could be a name in a header.
bool is_column_name(Span name, const NamedColumns *named);

// Whether a value at a path such as info.black.name could get a role, and so needs a column.
bool is_wanted_path(Span path, bool holds_text, const NamedColumns *named);

bool columns_find(const Table *table, const NamedColumns *named, Rules rules, Columns *columns,
                  Fault *fault);

// Whether a game's name, as a log spells it, is one that ttt knows, and one that has these rules.
bool is_known_kind(Span name);
bool is_kind_of(Span name, Rules rules);

// Prints, for example, "game = UUID + GameNumber, cell = Move".
void columns_describe(const Table *table, const Columns *columns, const Printer *out);

#endif
