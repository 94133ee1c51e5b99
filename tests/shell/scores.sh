#!/bin/sh
# `ttt --audit` on puzzles and positions, retries, and the league table's formats.
. tests/include/expect.sh

ttt() { "$TTT" "$@" 2>&1 || echo "exit $?"; }
cd "$SCRATCH"

output=$(ttt --audit perfect --rules connect4 --puzzles 16 | tr -s ' ')
expect 'win 7 2 2 1.0 0.34 1.0' "$output"
expect 'save 1 2 2' "$output"
expect 'all 16 16 1.0 0.81 1.0' "$output"
output=$(ttt --audit "SELECT 'Answer: ' || instr(:board, '.')" --puzzles 30)
expect 'is wrong. Right: ' "$output"
expect 'exit 1' "$output"
expect '<31>' "<$("$TTT" --audit random --puzzles 30 --csv | wc -l | tr -d ' ')>"

printf '# a suite\r\nXX..O....\r\nB2 A1 C3\r\n\r\nconnect4:A B A B A B\r\n' >suite.txt
expect 'all 3 3' "$(ttt --audit perfect --positions suite.txt | tr -s ' ')"
output=$(ttt --audit 'run:while read -r line; do echo "**A2**"; done' --positions suite.txt --csv)
expect '"XX..O....","O","drawn","[""C1""]","**A2**","wrong"' "$output"
expect 'exit 1' "$output"
printf '5\000\n\0001\000' >wide.txt
expect 'not text in UTF-8' "$(ttt --audit perfect --positions wide.txt --numbering from1)"
expect 'all 10 10' "$(ttt --audit perfect --puzzles 10 --numbering bottom-up | tr -s ' ')"
echo 'B2 B2' >>suite.txt
expect 'suite.txt, line 6' "$(ttt --audit perfect --positions suite.txt)"

# The shallowest faults come first, and none follows from another.
output=$(ttt --audit 'SELECT 1' --rules connect4)
expect "<blunder by X with 1: D6 was better, after '7x6k4+gravity:'>" "<$(echo "$output" | head -n 1)>"
expect '<1>' "<$(echo "$output" | grep -c "by X.*gravity:[^O]")>"

# This bot needs a second try for each move.
cat >shy.sh <<'END'
while read -r board symbol; do
    taken=${board%%.*}
    if [ "$board" = "$last" ]; then echo "Move: $((${#taken} + 1))"; else echo 'Let me think.'; fi
    last=$board
done
END
ttt shy.db --match '<b>|*=run:sh shy.sh' easy --games 2 --retries 1 >/dev/null
expect '<0|1|Let me think. unreadable>' "<$("$SQLITE3" shy.db "SELECT (SELECT count(resigned) FROM ttt_games),
    count(*) > 1, group_concat(DISTINCT text || ' ' || cause) FROM ttt_refusals")>"
expect '"right"' "$(ttt --audit 'run:sh shy.sh' --puzzles 20 --retries 1 --csv)"

expect '| \<b\>\|\* | 2 |' "$(ttt shy.db --ratings --markdown)"
expect '>&lt;b&gt;|*<' "$(ttt shy.db --ratings --svg)"
expect "<$(ttt shy.db --ratings --csv | head -n 1)>" "<$("$TTT" :memory: --match easy hard --csv 2>/dev/null | head -n 1)>"
ttt themes.db --match "first=SELECT instr(:board, '.')" perfect --games 20 --seed 1 >/dev/null
expect "missed block: $("$SQLITE3" themes.db ".load $BUILD/ttt" "SELECT count(*) FROM ttt_mistakes WHERE theme = 'missed block'")" \
    "$(ttt themes.db --report first)"
