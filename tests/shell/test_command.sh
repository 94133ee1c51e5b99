#!/bin/sh
# `ttt --test` passes what matches, and fails on other output or an unexpected error.
. tests/include/expect.sh
. tests/include/manual.sh

ttt() { "$TTT" "$@" 2>&1 || echo "exit $?"; }
cd "$SCRATCH"
for bot in perfect classic; do
    echo "CREATE TABLE fresh(x); SELECT ttt_assert(0, ending) FROM ttt_audit('$bot') LIMIT 1;" >"$bot bot.sql"
done
printf 'SELECT 1;\r\n--> 1\r\n' >windows.sql
printf 'SELECT 1;\n--> 2\n' >wrong.sql

expect '3 passed, 0 failed.' "$(ttt --test 'perfect bot.sql' 'perfect bot.sql' windows.sql)."
output=$(ttt --test 'classic bot.sql' wrong.sql missing.sql windows.sql)
expect '+error: ttt_assert: O:A1 B2 B3 C1' "$output"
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

# None of these may pass by accident. Each has a statement that fails, or never runs.
fails() {
    printf '%b' "$2" >"$1"
    output=$(ttt --test "$1")
    expect "$3" "$output"
    expect 'exit 1' "$output"
}
false='SELECT ttt_assert(0);'
fails upper.md "~~~SQL\n$false\n~~~\n" 'upper.md:2'
fails space.md "\`\`\`sql \n$false\n\`\`\`\n" 'space.md:2'
fails list.md "1. First\n\n   \`\`\`sql\n   SELECT 1,\n     2;\n   --> 3\n   \`\`\`\n" '+1|2'
fails prose.md 'Only words.\n' 'it has no SQL'
fails comments.sql '-- SELECT 1;\n/* and\nthis */\n' 'it has no SQL'
fails exit.sql 'SELECT 1;\n--> 1\n.exit 1\n' 'exit.sql:3: the shell stopped here'
fails quit.sql ".quit\n$false\n" 'quit.sql:1'
fails open.sql "SELECT 1;\n--> 1\n/* $false\n" 'open.sql:3'
fails chatty.sql 'SELECT ttt_assert(1), 2;\n' '+1|2'
fails early.sql 'SELECT 1 WHERE 0;\n--> 1\nSELECT 1;\n' 'early.sql:1'
fails behind.sql 'SELECT 1 UNION SELECT 2;\n--> 1\nSELECT 3;\n--> 2\n--> 3\n' 'behind.sql:1'
fails one.sql 'SELECT 1;\n' '+1'

printf 'SELECT 1;\n--> 1' >unended.sql
printf 'SELECT no_such(1);\n--> error: no such function: no_such\n' >pointed.sql
printf 'SELECT ttt_assert(1);\nSELECT 1;\n--> 1\nSELECT ttt_assert(1)' >asserts.sql
printf 'SELECT 1;\nSELECT ttt_assert(1);\n--> 1\n--> 1\n.quit\n' >late.sql
expect '4 passed, 0 failed.' "$(ttt --test unended.sql pointed.sql asserts.sql late.sql)."

output=$(ttt --test --update list.md wrong.sql windows.sql exit.sql)
expect 'updated  list.md' "$output"
expect 'ok    windows.sql' "$output"
expect '3 passed, 1 failed' "$output"
expect '     2;
   --> 1|2
   `' "$(cat list.md)"
expect '2 passed, 0 failed' "$(ttt --test list.md wrong.sql)"
