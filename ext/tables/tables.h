// ext/tables has the virtual tables. Each states its columns and how to fill them, and leaves
// SQLite's callbacks to one of three modules:
//
//     glue/table_function.h    functions that give rows, such as ttt_review
//     glue/query_table.h       reports, whose rows come from a query
//     tables/move_table.h      ttt_cells and ttt_sheet, where an UPDATE is a move
//
// Each list below ends with an entry that has no name.
#ifndef TTT_TABLES_H
#define TTT_TABLES_H

#include "rating/rating.h"
#include "store/store.h"

const Entry *position_tables(void);
const Entry *grading_entries(void);
const Entry *audit_entries(void);
const Entry *match_tables(void);
const Entry *cells_tables(void);
const Entry *sheet_tables(void);
const Entry *report_tables(void);
const Entry *rating_tables(void);
const Entry *skill_tables(void);

// ---- How a table shows a stored game as rows, and which move an UPDATE of one of them is.

typedef struct {
    const char *schema;
    int columns;
    bool current_only; // otherwise it shows every game, and column 0 is the id
    uint32_t marks;    // the columns, a bit each, that hold marks and may be written

    bool (*count_rows)(Call *call, const Stored *game, int *rows);
    void (*column)(const Stored *game, int row, int column, Datum *datum);

    // Which cell an UPDATE of this row writes, and in which column. The call has the new values.
    bool (*target)(Call *call, const Stored *game, int row, Cell *cell, int *column);
} MoveRows;

// ---- The module behind ttt_cells and ttt_sheet: rows that show stored games, where an UPDATE
// moves. An entry's details are its MoveRows.

const sqlite3_module *move_table_module(void);

// ---- The stored games as a league: who has played whom, and how strong that makes each of them.

// A player and a strategy, under one set of rules. A NULL has no text.
typedef struct {
    Span rules, player, strategy;
    int games, distinct_games; // that count towards the rating
    Rating rating;
    bool knows_first_move;
    double first_move;
    int32_t last_seat; // or NO_SEAT
} Competitor;

// One side of one game. Seats 2n and 2n + 1 are X and O of the same game.
enum { NO_SEAT = -1 };
typedef struct {
    sqlite3_int64 game;
    int32_t earlier_seat; // of the same competitor
} Seat;

typedef struct {
    KeySet keys; // which the competitors' texts lie in
    Buffer seats;
    Arena arena;
    Competitor *competitors; // by their rules and names
    int count;
    Encounter *encounters; // between those competitors
    int encounter_count;
} League;

// `ids` is as in glue/choice.h. Free the league even if this fails.
bool league_load(Call *call, sqlite3_value *ids, League *league);
void league_free(League *league);

// As memcmp does, with NULL first as in SQL.
int compare_texts(Span a, Span b);

#endif
