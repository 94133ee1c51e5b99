#!/bin/sh
# usage: ttt [FILE]
# Opens the sqlite3 shell on FILE (games.db) with ttt loaded, and resumes or starts a game.
set -eu

# Installed, this is bin/ttt beside lib/. `make play` names the library that it has built.
library=${TTT_LIBRARY:-$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/../lib/ttt}
shell=${SQLITE3:-sqlite3}
file=${1:-games.db}

case $#:$file in
[01]:[!-]*) ;;
*)
    echo "usage: ttt [FILE]    play tic-tac-toe in SQL; games are kept in FILE (games.db)" >&2
    exit 2
    ;;
esac

if ! printf '.help load\n' | "$shell" -init /dev/null 2>/dev/null | grep -q '^\.load'; then
    echo "ttt: needs a sqlite3 shell that can load extensions; install one, or name it in SQLITE3" >&2
    exit 1
fi

# Before 3.38, boxes break on a value of several lines. From 3.52, a terminal cuts such a value off.
case $("$shell" -version) in
3.3[0-7].*) mode='.mode tabs' ;;
3.3[89].* | 3.4?.* | 3.5[01].*) mode='.mode box --wrap 0' ;;
*) mode='.mode box --wrap 0 --limits off' ;;
esac

status=0
"$shell" \
    -cmd ".load '$library'" \
    -cmd '.timeout 5000' \
    -cmd '.mode list' \
    -cmd '.headers off' \
    -cmd 'SELECT ttt_resume()' \
    -cmd '.print' \
    -cmd ".print \"Move: SELECT ttt_play('B2');   Also ttt_hint(), ttt_undo(), ttt_new_game('O').\"" \
    -cmd '.print "More: SELECT usage FROM ttt_help;   Leave with .quit; every move is saved."' \
    -cmd '.headers on' \
    -cmd "$mode" \
    "$file" || status=$?

# The shell ends with 1 if any statement failed. A script needs to know, but a person has seen it.
if [ -t 0 ] && [ "$status" = 1 ]; then exit 0; fi
exit "$status"
