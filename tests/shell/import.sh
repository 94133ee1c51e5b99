#!/bin/sh
# `ttt --import` stores a log, and takes a file's name as text whatever is in it.
. tests/include/expect.sh

ttt() { TTT_LIBRARY=$BUILD/ttt "$TOP/sql/play.sh" "$@" 2>&1; }
cd "$SCRATCH"
cp "$TOP/sql/examples/games.csv" "Ada's \$log\".csv"

output=$(ttt club.db --import "Ada's \$log\".csv" --numbering from1)
expect 'Stored 7 games and rejected 3' "$output"
expect 'line 9, ply 6: the game is over: X won' "$output"
expect 'pike' "$output"
expect '<7>' "<$("$SQLITE3" club.db 'SELECT count(*) FROM ttt_games')>"
expect '7 known already' "$(ttt club.db --import "Ada's \$log\".csv" --numbering from1)"

printf 'x,o,moves,winner\nAda,Bo,B2,Ada\n' >apart.csv
expect 'separate pools' "$(ttt club.db --import apart.csv)"

echo 'A1 A1' >bad.txt
expect 'failed' "$(ttt --import bad.txt || echo failed)"
expect 'give its numbering' "$(ttt --import "$TOP/sql/examples/games.csv" && echo passed)"
expect 'cannot read missing.csv' "$(ttt --import missing.csv || true)"
expect 'usage' "$(ttt --numbering from1 || true)"
