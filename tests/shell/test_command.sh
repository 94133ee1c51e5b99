#!/bin/sh
# `ttt --test` passes what matches, and fails on other output or an unexpected error.
. tests/include/expect.sh
. tests/include/manual.sh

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

# The manual's script shows a game that the bot loses, though this bot's first fault only draws.
block text bots.md | tail -n 3 >manual.sql
audit_policy_of() {
    "$SQLITE3" -init /dev/null -csv -header -cmd ".load $BUILD/ttt" >policy.csv <<END
WITH open(board) AS (
  SELECT board FROM ttt_positions WHERE winner IS NULL UNION
  SELECT replace(replace(replace(board, 'X', 'x'), 'O', 'X'), 'x', 'O') FROM ttt_positions WHERE winner IS NULL)
SELECT board, column1 AS symbol, ttt_strategy_move(board, column1, '$1') AS cell FROM open, (VALUES ('X'), ('O'));
END
    ttt --test manual.sql
}
expect '1 passed, 0 failed' "$(audit_policy_of perfect)"
expect '+error: ttt_assert: blunder in ' "$(audit_policy_of classic)"
