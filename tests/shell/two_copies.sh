#!/bin/sh
# With two copies of the library in one process, each entry point runs its own copy's code.
. tests/include/expect.sh

library=$(ls "$BUILD"/ttt.so "$BUILD"/ttt.dylib 2>/dev/null || true)
cp "$library" "$SCRATCH/first.so"
LC_ALL=C sed 's/A cell.s number\./A second copy!!!/' "$library" >"$SCRATCH/second.so"
expect 'A second copy!!!' "$("$SQLITE3" :memory: ".load $SCRATCH/first.so" ".load $SCRATCH/second.so" \
    "SELECT summary FROM ttt_help WHERE name = 'ttt_cell'")"
