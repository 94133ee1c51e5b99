// Splits text into records and fields, as spreadsheets write them.
#ifndef TTT_CSV_H
#define TTT_CSV_H

#include "log/table.h"

// `separator` is 0 if each whole line is one field. Reads at most `most_records`, without the empty
// ones, and trims each field. Lines are counted from `first_line`.
bool csv_read(Span text, char separator, int first_line, int most_records, Table *table,
              Fault *fault);

#endif
