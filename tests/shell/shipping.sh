#!/bin/sh
# The archive builds, installs and plays on its own, and the amalgamation links into a program.
. tests/include/expect.sh

# This checks what a user gets, so nothing of the make that runs the tests may leak in.
unset MAKEFLAGS MAKELEVEL CFLAGS
make -s dist BUILD="$SCRATCH/out"
unset BUILD
cd "$SCRATCH"
tar -xzf out/ttt-*.tar.gz
make -s -C ttt-*/ install amalgamation CFLAGS=-O0 DESTDIR="$SCRATCH/stage dir" PREFIX=/opt/ttt
make -s -C ttt-*/ install PREFIX="$SCRATCH/home"
make -s -C ttt-*/ uninstall DESTDIR="$SCRATCH/stage dir" PREFIX=/opt/ttt
expect 'left: .' "left: $(find 'stage dir' -type f)."
cp ttt-*/build/ttt.c ttt-*/build/ttt.h .
rm -r ttt-*/ out

expect 'The computer played B2.' "$(echo "SELECT ttt_play('A1');" | home/bin/ttt mine.db)"
expect 'line 8, ply 3' "$("$SQLITE3" <home/share/ttt/examples/import_games.sql)"
expect '1 passed' "$(home/bin/ttt --test home/share/ttt/examples/audit.sql)"
expect 'name="ttt"' "$(echo ABOUT | home/bin/pbrain-ttt)"
test -f home/include/ttt.h

cp home/lib/ttt.* ./renamed.library
expect 'draw' "$("$SQLITE3" :memory: '.load ./renamed.library' "SELECT ttt_outcome(ttt_board(), 'X')")"

cc -DSQLITE_CORE -c ttt.c
# shellcheck disable=SC2086 # flags are words
cc ${CPPFLAGS-} ${LDFLAGS-} -I. -o static "$TOP/tests/fixtures/static.c" ttt.o -lsqlite3
expect 'The computer played B2.' "$(./static)"

[ "$(uname -s)" = Linux ] || exit 0
symbols() { nm --defined-only "$@" | awk '{ printf "[%s]", $3 }'; }
expect '<[sqlite3_ttt_init]>' "<$(symbols -g ttt.o)>"
expect '<[sqlite3_extension_init][sqlite3_ttt_init]>' "<$(symbols -D home/lib/ttt.so)>"
expect '<libc>' "<$(objdump -p home/lib/ttt.so | awk -F '[ .]+' '$2 == "NEEDED" && $3 !~ /^ld-/ { print $3 }')>"
