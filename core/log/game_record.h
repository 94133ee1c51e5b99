// A game from a file that is no table, on its way to becoming a row of one.
#ifndef TTT_GAME_RECORD_H
#define TTT_GAME_RECORD_H

#include "game/ending.h"
#include "game/game.h"
#include "log/table.h"

// Stands for the name of a player who has none.
#define UNKNOWN_PLAYER "?"

typedef struct {
    int line;
    int32_t width, height;
    Rules given, stated; // by the user and by the file; each counts only if it is for that size
    Variant variant;     // of five in a row, where neither does
    Span unknown_rules;  // which the file names, and ttt does not have
    Damage damage;
    Buffer players[2]; // by Side
    const char *winner;
    Reason reason;
    int opening;  // the plies that were set
    Buffer moves; // as a game's text, without its rules
} GameRecord;

// Also names the table's columns.
bool game_record_open(GameRecord *record, Table *table, Fault *fault);
void game_record_free(GameRecord *record);

void game_record_start(GameRecord *record, int line, Rules rules);

// Takes rules as ttt writes them, their number in Gomocup's protocol, or words such as Standard2.
// Words that it does not know name unknown rules if `is_rules`, and otherwise only a tournament.
void game_record_name_rules(GameRecord *record, Span text, bool is_rules);

// The row and the column count from 1, and may be off the board.
void game_record_add_move(GameRecord *record, int32_t row, int32_t column);
void game_record_add_word(GameRecord *record, const char *word);

// Whether the moves so far are a legal game.
bool game_record_replay(const GameRecord *record, Game *game, Fault *fault);

bool game_record_finish(const GameRecord *record, Table *table, Fault *fault);

#endif
