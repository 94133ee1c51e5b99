#!/bin/sh
# usage: tests/bench/run.sh [PART...]      through `make bench`, or `make bench PARTS='boards games'`
# Each part has a process of its own, so that its memory is measured alone.
set -eu
SCRATCH=$(mktemp -d)
export SCRATCH
trap 'rm -rf "$SCRATCH"' EXIT
BUILD=$(cd "$BUILD" && pwd)

shell() { "$SQLITE3" -init /dev/null -cmd ".load $BUILD/ttt" "$@"; }

write_logs() { [ -f "$SCRATCH/games.csv" ] || (cd "$SCRATCH" && shell) <tests/bench/logs.sql; }

[ $# -gt 0 ] || set -- start boards games input store filters pools league connect4 logs imports piles proofs strong
for part in "$@"; do
    case $part in
    proofs)
        # A new process each time, so the cache is cold.
        for rules in ${RULES:-4x3k3 4x4k3 4x4k4 5x5k4 7x4k4 8x4k4 6x5k4 7x7k4 8x8k4 \
            6x6k5 7x6k5 7x7k5 8x7k5 8x8k6 4x4k4+misere 6x6k4+gravity connect4}; do
            printf '%s\n' "SELECT '$rules' WHERE ttt_config('search_limit', 0) = 0" \
                "AND ttt_config('book', 0) = 0;" '.timer on' \
                "SELECT ttt_outcome('$rules', 'X');" | shell | xargs
        done
        ;;
    logs | imports)
        write_logs
        "$BUILD/tests/bench/speed" "$part"
        ;;
    piles)
        (cd "$SCRATCH" && shell >/dev/null) <tests/bench/piles.sql
        "$BUILD/tests/bench/speed" piles
        ;;
    strong) shell <tests/bench/strong.sql ;;
    games)
        shell "$SCRATCH/all_games.db" <tests/include/all_games.sql
        "$BUILD/tests/bench/speed" games
        ;;
    *) "$BUILD/tests/bench/speed" "$part" ;;
    esac
done
