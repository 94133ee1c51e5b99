#!/bin/sh
# `make play` with SQL piped in: a game is found again where it was left.
. tests/include/expect.sh

play() { echo "$1" | make -s play DB="$SCRATCH/my games.db" 2>&1; }

first=$(play "SELECT ttt_play('A1');")
expect 'The computer played B2.' "$first"
expect '2  . | O | .' "$(play 'SELECT ttt_show();')"
expect 'A1 B2' "$(play 'SELECT group_concat(moves) FROM ttt_games;')"

"$SQLITE3" "$SCRATCH/my games.db" .dump | "$SQLITE3" "$SCRATCH/copy.db"
expect 'A1 B2' "$("$SQLITE3" "$SCRATCH/copy.db" 'SELECT moves FROM ttt_games')"

expect 'install' "$(make -s play SQLITE3=no-such-shell 2>&1 || true)"
expect 'install' "$(make -s BUILD="$SCRATCH/bare" CPPFLAGS=-nostdinc 2>&1 || true)"

# Piped input gets its answers alone, and a game only if it needs one.
piped() { printf '%s\n' "$@" | "$TTT" "$SCRATCH/piped.db" 2>&1; }
expect '<1|ttt_play>' "<$(piped "SELECT 1, 'ttt_play'; -- ttt_show()")>"
expect '<0>' "<$(piped 'SELECT count(*) FROM sqlite_schema;')>"
expect '<1>' "<$(piped "SELECT ttt_new_game('none') NOT NULL; SELECT" "ttt_play('A1');" 'SELECT count(*) FROM ttt_games' | tail -n 1)>"
expect 'line 3' "$(piped '.print ;' 'SELECT ttt_hint();' 'SELECT nothing;' || true)"

# The prompt for people.
cd "$SCRATCH"
output=$(printf '%s\n' B2 B2 hint undo 'level 9' 'level 8' new A1 review puzzle Z9 A1 quit | "$TTT" evening.db --play)
for words in "-- SELECT ttt_play('B2');" 'B2 is taken' 'Hint: ' 'Choose from level 1' "ttt_new_game('level8'" \
    'Neither side has made a mistake' ' to move and ' 'Z9'; do
    expect "$words" "$output"
done
expect 'ttt_resume' "$("$TTT" evening.db --play </dev/null)"
expect 'run ttt --play connect4' "$("$TTT" connect4 2>&1 </dev/null || true)"
[ ! -e connect4 ]

expect ' to move and ' "$(printf '%s\n' 'level 1' puzzle quit | "$TTT" misere.db --play misere)"
