#!/bin/sh
# `make play` with SQL piped in: a game is found again where it was left.
. tests/include/expect.sh

play() { echo "$1" | make -s play DB="$SCRATCH/my games.db" 2>&1; }

first=$(play "SELECT ttt_play('A1');")
expect "ttt_play('B2')" "$first"
expect 'The computer played B2.' "$first"
expect '2  . | O | .' "$(play '')"
expect 'A1 B2' "$(play 'SELECT group_concat(moves) FROM ttt_games;')"

"$SQLITE3" "$SCRATCH/my games.db" .dump | "$SQLITE3" "$SCRATCH/copy.db"
expect 'A1 B2' "$("$SQLITE3" "$SCRATCH/copy.db" 'SELECT moves FROM ttt_games')"

expect 'install' "$(make -s play SQLITE3=no-such-shell 2>&1 || true)"
expect 'install' "$(make -s BUILD="$SCRATCH/bare" CPPFLAGS=-nostdinc 2>&1 || true)"
