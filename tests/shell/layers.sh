#!/bin/sh
# The check on includes passes the source, and refuses a folder that reaches too far.
. tests/include/expect.sh

awk -f tests/layers.awk core/*/*.[ch] core/*/*/*.[ch] ext/*.[ch] ext/*/*.[ch]
cd "$SCRATCH"
mkdir -p core/play
echo '#include "solver/zones/zones.h"' >core/play/peek.c
expect 'core/play may not include solver/zones/zones.h
refused' "$(awk -f "$TOP/tests/layers.awk" core/play/peek.c || echo refused)"
