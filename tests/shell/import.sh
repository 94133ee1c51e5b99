#!/bin/sh
# `ttt --import` stores a log, and takes a file's name as text whatever is in it.
. tests/include/expect.sh

ttt() { "$TTT" "$@" 2>&1; }
cd "$SCRATCH"
cp "$TOP/sql/examples/games.csv" "Ada's \$log\".csv"

output=$(ttt club.db --import "Ada's \$log\".csv" --numbering from1)
expect 'Stored 7 games and rejected 3' "$output"
expect 'line 9, ply 6: the game is over: X won' "$output"
expect 'pike' "$output"
expect '<7>' "<$("$SQLITE3" club.db 'SELECT count(*) FROM ttt_games')>"
expect '7 known already' "$(ttt club.db --import "Ada's \$log\".csv" --numbering from1)"

printf 'x,o,moves,winner\nAda,Bo,B2,Ada\n' >apart.csv
expect 'a separate pool' "$(ttt club.db --import apart.csv)"

expect 'the first move is worth' "$output"
expect 'ahead_of_next' "$output"
printf 'x,o,moves,winner\nAda,Bo,B2,Ada\nAda,Bo,B2,Ada\nAda,Bo,B2,Ada\n' >same.csv
output=$(ttt :memory: --import same.csv)
expect 'cannot separate the players from the first move' "$output"
expect '3-0-0' "$output"

echo 'A1 A1' >bad.txt
expect 'failed' "$(ttt --import bad.txt || echo failed)"
expect 'give its numbering' "$(ttt --import "$TOP/sql/examples/games.csv" && echo passed)"
expect 'cannot read missing.csv' "$(ttt --import missing.csv || true)"

# A wrong call gets one line and the status 2.
for call in '--numbering from1' '--import' '--jobs 0 --ratings' 'a.db b.db' '--match easy' '--match easy eazy' --x; do
    # shellcheck disable=SC2086 # the call is words
    expect '1 line, exit 2' "$(ttt $call | grep -c '') line, exit $(ttt $call >/dev/null || echo $?)"
done
expect 'ttt --brain' "$(ttt --help)"
expect "ttt $(make -s -C "$TOP" version)" "$(ttt --version)"
expect 'run ttt --import apart.csv' "$(ttt apart.csv && echo passed)"

# Many files: a bad one stops no other, and equal reasons take one line.
for number in 1 2 3; do
    printf 'a,b,play\n=1+1,\033[2J,5x4k4:C%s B2\nAda,Bo,B2 B2\n' $number >"league$number.csv"
done
output=$(ttt --import league*.csv missing.csv --columns '{"x_player": "a", "o_player": "b", "moves": "play"}' league.db || echo failed)
expect 'B2 is taken by X (game 2, '"'Ada' against 'Bo'"') [and 2 more games for this reason]' "$output"
expect 'cannot read missing.csv' "$output"
expect 'failed' "$output"
expect '?[2J' "$output"
expect '"5x4k4","'"'"'=1+1",,,0,' "$(ttt league.db --ratings --csv)"
expect 'pike' "$(ttt :memory: --import "$TOP/sql/examples/games.csv" --numbering from1)"

# The grades are the same for any number of jobs.
grades() { "$SQLITE3" league.db 'SELECT count(*), sum(checksum) FROM ttt_grades; DELETE FROM ttt_grades'; }
first=$(grades)
expect '3|' "$first"
ttt league.db --ratings --jobs 1 >/dev/null
expect "$first" "$(grades)"
ttt league.db --ratings --no-grade >/dev/null
expect '0|' "$(grades)"

# Equal files of one game are all kept once, and --source settles what cannot be told.
mkdir pile
for name in a b c; do echo '(;PB[Ada]PW[Bo]RE[B+R];B[hh];W[ii])' >pile/$name.sgf; done
"$TTT" pile.db --import pile/*.sgf --no-grade >/dev/null
"$TTT" pile.db --import pile/c.sgf pile/a.sgf --no-grade >/dev/null
expect '<3>' "<$("$SQLITE3" pile.db 'SELECT count(*) FROM ttt_games')>"
expect '1 new' "$("$TTT" pile.db --import pile/a.sgf --source replay --no-grade)"

# A corrected log is asked about. A dry run says what would happen, file by file, and writes nothing.
sed 's/^minnow/carp/' "$TOP/sql/examples/games.csv" | sed 's/,minnow,/,carp,/' >renamed.csv
expect 'give --replace or --add' "$(ttt club.db --import renamed.csv --numbering from1 && echo passed)"
cp club.db before.db
expect 'Would replace 7 stored games' "$(ttt club.db --import renamed.csv --numbering from1 --replace --dry-run)"
cmp club.db before.db
cp same.csv twice.csv
output=$(ttt none.db --import same.csv twice.csv --dry-run)
expect 'same.csv: Would store 3 games' "$output"
expect 'twice.csv: Would store 0 games' "$output"
[ ! -e none.db ]
expect 'replaces an earlier version' "$(ttt club.db --import renamed.csv --numbering from1 --replace)"
expect 'either --add or --replace' "$(ttt --import renamed.csv --add --replace || true)"

# A command that only reads leaves an older format as it is.
for format in 2 3 4; do
    "$SQLITE3" old$format.db ".read '$TOP/tests/fixtures/format$format.sql'" ".load '$BUILD/ttt'" \
        "INSERT INTO ttt_games(x_player, moves) VALUES ('Ada', '4x4k3:B2 A1')"
    ttt old$format.db --ratings >/dev/null
    ttt old$format.db --report Ada >/dev/null
    expect "<$format>" "<$("$SQLITE3" old$format.db 'SELECT value FROM ttt_meta')>"
done

# A file over the limit is not read.
dd if=/dev/null of=huge.csv bs=1 seek=500000001 2>/dev/null
expect 'over the limit of 500 MB' "$(ttt --import huge.csv || true)"

# A result without moves is no forfeit.
printf 'p1,p2,winner\nAda,Bo,Bo\nAda,Bo,Bo\nBo,Ada,Ada\n' >results.csv
expect 'Found no moves' "$(ttt results.db --import results.csv)"
expect 'No forfeits' "$(ttt results.db --report Ada)"
