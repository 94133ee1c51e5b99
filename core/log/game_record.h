// A game from a file that is no table, on its way to becoming a row of one.
#ifndef TTT_GAME_RECORD_H
#define TTT_GAME_RECORD_H

#include "game/rules.h"
#include "log/table.h"

// Stands for the name of a player who has none.
#define UNKNOWN_PLAYER "?"

typedef struct {
    int line;
    int32_t width, height;
    Rules given, stated; // by the user and by the file; each counts only if it is for that size
    Variant variant;     // of five in a row, where neither does
    Damage damage;
    Buffer players[2]; // by Side
    const char *winner;
    Buffer moves; // as a game's text, without its rules
} GameRecord;

// Also names the table's columns.
bool game_record_open(GameRecord *record, Table *table, Fault *fault);
void game_record_free(GameRecord *record);

void game_record_start(GameRecord *record, int line, Rules rules);

// Takes rules as ttt writes them, or a word that starts with a variant's name, such as Standard2.
void game_record_offer_rules(GameRecord *record, Span text);

// The row and the column count from 1, and may be off the board.
void game_record_add_move(GameRecord *record, int32_t row, int32_t column);
void game_record_add_word(GameRecord *record, const char *word);

bool game_record_finish(const GameRecord *record, Table *table, Fault *fault);

#endif
