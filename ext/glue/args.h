// Arguments, by their position, as the core's types.
//
// Each fails on NULL, which the caller turns into a NULL result. For an optional argument, set the
// default and read it only if arg_given says so.
#ifndef TTT_ARGS_H
#define TTT_ARGS_H

#include "game/ending.h"
#include "glue/call.h"
#include "play/strategy.h"
#include "text/numbering.h"

enum { MAX_TEXT_BYTES = 64 * 1024 };

bool arg_given(const Call *call, int index);

// Whether any of the first `count` is NULL.
bool args_lack_value(const Call *call, int count);

bool arg_text(Call *call, int index, Span *text);
bool arg_text_or_empty(Call *call, int index, Span *text); // NULL is ""
bool arg_integer(Call *call, int index, const char *what, int64_t *number);
bool arg_side(Call *call, int index, Side *side);
bool arg_ending(Call *call, int index, Ending *ending); // the side that resigned, or 'draw'
bool arg_rules(Call *call, int index, Rules *rules);
bool arg_cell(Call *call, int index, Rules rules, Cell *cell);
bool arg_move(Call *call, int index, const Board *board, Cell *cell); // a cell to play in
bool arg_board(Call *call, int index, Board *board);
bool arg_game(Call *call, int index, Game *game);
bool arg_strategy(Call *call, int index, Strategy *strategy);

// Three optional arguments from `index` on: the strategies of X and O, and a seed.
bool args_players(Call *call, int index, Players *players);

// NULL where it is not given.
bool arg_numbering(Call *call, int index, const Numbering **numbering);

// Whether the fault lies in the argument, as opposed to a lack of memory.
bool call_has_bad_input(const Call *call);

// For the _error functions: NULL if reading succeeded, else why not.
bool return_cause(Call *call, bool succeeded);

#endif
