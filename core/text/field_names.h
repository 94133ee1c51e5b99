// What a log's column, or a key in a move's object, holds, judged by its usual names.
#ifndef TTT_FIELD_NAMES_H
#define TTT_FIELD_NAMES_H

#include "text/lexer.h"

// Up to FIELD_WINNER these are the roles that a user can name.
typedef enum {
    FIELD_GAME,
    FIELD_ORDER,
    FIELD_MOVER,
    FIELD_X_PLAYER,
    FIELD_O_PLAYER,
    FIELD_MOVES,
    FIELD_CELL,
    FIELD_ROW,
    FIELD_COL,
    FIELD_WINNER,
    FIELD_MARK,    // the mover's mark, where another column may have the mover's name
    FIELD_KIND,    // of game, in a log that has several
    FIELD_REASON,  // why the game ended
    FIELD_OPENING, // how many plies were set
    FIELD_ROLES,
} FieldRole;

// A name in lower case, without spaces and punctuation, and cut off if it is very long.
typedef struct {
    char text[64];
} PlainName;

PlainName plain_name(Span name);
bool name_contains(const PlainName *name, const char *words); // any of them, split by spaces
const char *field_role_name(FieldRole role);

// 0 if the name does not suggest the role. The greater the number, the surer it is.
enum { FIT_WEAK = 1, FIT_LIKELY, FIT_SURE };
int field_fit(const PlainName *name, FieldRole role);

// The part of a path that says what it holds: "black" of "info.black.name", and "winner" of
// "result.winner". It is empty if the name is no path.
PlainName plain_name_in_path(Span path);

// Whether a value in a nested object may have the role.
static inline bool field_may_be_nested(FieldRole role) {
    return role == FIELD_X_PLAYER || role == FIELD_O_PLAYER || role == FIELD_WINNER;
}

// Whether the name is that of an id, which tells one game from another and not one move or player.
bool field_is_game_id(Span name);

// The 3 of "move3", or -1 if the name is not that of one of a game's moves.
int field_move_number(const PlainName *name);

#endif
