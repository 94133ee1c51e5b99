#!/bin/sh
# `ttt --test` passes what matches, and fails on other output or an unexpected error.
. tests/include/expect.sh

ttt() { TTT_LIBRARY=$BUILD/ttt "$TOP/sql/play.sh" "$@" 2>&1 || echo "exit $?"; }
cd "$SCRATCH"
for bot in perfect classic; do
    echo "CREATE TABLE fresh(x); SELECT ttt_assert(0, ending) FROM ttt_audit('$bot') LIMIT 1;" >"$bot bot.sql"
done
printf 'SELECT 1;\r\n--> 1\r\n' >windows.sql
printf 'SELECT 1;\n--> 2\n' >wrong.sql

expect '3 passed, 0 failed.' "$(ttt --test 'perfect bot.sql' 'perfect bot.sql' windows.sql)."
output=$(ttt --test 'classic bot.sql' wrong.sql missing.sql windows.sql)
expect '+error: ttt_assert: B2 B1 A1 C3 C1' "$output"
expect '-2' "$output"
expect '1 passed, 3 failed' "$output"
expect 'exit 1' "$output"
