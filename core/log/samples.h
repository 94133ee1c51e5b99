// What a column holds, judged by the first records.
#ifndef TTT_SAMPLES_H
#define TTT_SAMPLES_H

#include "game/rules.h"
#include "log/table.h"

// How many moves the text is written as, up to the first illegal one, or 0 if it is not moves. Any
// numbering will do, since this only tells moves from other text.
int count_written_moves(Span text, Rules rules);

// How many sampled fields of the column are of each kind.
typedef struct {
    int filled, numbers;
    int marks;  // or colours
    int counts; // numbers that could be how many moves a game had
    int objects, reasons;
    int games; // of several moves, and not one long number
    int moves; // of one or more
    bool all_differ;
    bool counts_records; // each is one more than the last
} Sample;

Sample sample_column(const Table *table, int column, Rules rules);

// Whether the records are boards, in one column or in nine.
bool sample_has_boards(const Table *table, Rules rules);

// A whole or decimal number, also as spreadsheets and numpy write it: 2E+00.
bool read_decimal(Span text, double *number);

#endif
