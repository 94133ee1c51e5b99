// Finds how a CSV file is written, by trying each separator on its first records, and reads it.
#ifndef TTT_DIALECT_H
#define TTT_DIALECT_H

#include "log/columns.h"

// Leaves the table with its columns named, and without the header and any title above it.
bool dialect_read(Span text, Rules rules, const NamedColumns *named, Table *table, Fault *fault);

#endif
