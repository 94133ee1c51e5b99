#!/bin/sh
# The ttt command. It runs the sqlite3 shell with the extension loaded.
set -eu

usage() {
    cat >&2 <<'END'
usage: ttt [FILE]
           Play tic-tac-toe in SQL. Games are kept in FILE, by default games.db.
       ttt [FILE] --import LOG [--numbering N] [--rules R]
           Store the games of a log, and show the players' ratings.
       ttt --test FILE...
           Run SQL scripts, whose lines that start with --> are the output to expect.
END
    exit 2
}

fail() {
    echo "ttt: $1" >&2
    exit 1
}

# Installed, this is bin/ttt beside lib/. `make play` names the library that it has built.
library=${TTT_LIBRARY:-$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/../lib/ttt}
load=".load \"$(printf '%s' "$library" | sed 's/[\\"]/\\&/g')\""
shell=${SQLITE3:-sqlite3}

play() {
    # Before 3.38, boxes break on a value of several lines. From 3.52, a terminal cuts one off.
    case $("$shell" -version) in
    3.3[0-7].*) mode='.mode tabs' ;;
    3.3[89].* | 3.4?.* | 3.5[01].*) mode='.mode box --wrap 0' ;;
    *) mode='.mode box --wrap 0 --limits off' ;;
    esac

    status=0
    "$shell" -cmd "$load" -cmd '.timeout 5000' -cmd '.mode list' -cmd '.headers off' \
        -cmd 'SELECT ttt_resume()' \
        -cmd '.print' \
        -cmd ".print \"Move: SELECT ttt_play('B2');   Also ttt_hint(), ttt_undo(), ttt_new_game('easy').\"" \
        -cmd ".print \"More: SELECT ttt_help('play');   Leave with .quit; every move is saved.\"" \
        -cmd '.headers on' -cmd "$mode" "$file" || status=$?

    # The shell ends with 1 if any statement failed. A script needs to know, but a person saw it.
    if [ -t 0 ] && [ "$status" = 1 ]; then return 0; fi
    return "$status"
}

# The shell cannot bind an argument. As hexadecimal digits, no text can be taken for SQL.
sql_text() {
    echo "nullif(CAST(x'$(printf '%s' "$1" | od -An -v -tx1 | tr -d ' \n')' AS TEXT), '')"
}

run_sql() { "$shell" -batch -bail -init /dev/null -cmd "$load" -cmd '.timeout 5000' "$file"; }

ratings_sql() {
    cat <<END
$1
.print
.headers on
.mode column
SELECT rules, coalesce(player, strategy) AS player, games, CAST(round(rating) AS INT) AS rating,
  CAST(round(low) AS INT) AS low, CAST(round(high) AS INT) AS high, critical,
  round(accuracy, 3) AS accuracy, round(chance, 3) AS chance, ungraded, pool
FROM ttt_ratings;
.headers off
.mode list
SELECT 'No games connect the separate pools of ' || rules || ', so compare ratings only within one.'
FROM ttt_ratings GROUP BY rules HAVING count(DISTINCT pool) > 1;
END
}

# Reads the shell's trace, in which ttt_ratings fetches a game for each side that it grades.
show_progress() {
    fetched=0 error=''
    while IFS= read -r line; do
        case $line in
        *'ttt_games WHERE id ='*)
            printf '\rGrading the moves: %d%%' $((100 * fetched / $1)) >&2
            fetched=$((fetched + 1))
            ;;
        Error* | 'Runtime error'* | 'Parse error'*) error=$line ;;
        esac
    done
    printf '\r%24s\r' '' >&2
    [ -z "$error" ] || fail "$error"
}

import() {
    if [ ! -f "$log" ] || [ ! -r "$log" ]; then fail "cannot read $log"; fi
    arguments="readfile($(sql_text "$log")), $(sql_text "$numbering"), $(sql_text "$rules")"
    report=$(run_sql 2>&1 <<END
SELECT ttt_import($arguments);
SELECT 'Rejected: ' || error FROM ttt_read($arguments) WHERE error IS NOT NULL;
END
    ) || fail "${report#*ttt_import: }"
    printf '%s\n' "$report"
    case $report in *'. 0 new, 0 known already'*) exit 1 ;; esac

    # Only a game with rules of its own, which start with a digit, takes long to grade.
    seats=$(echo "SELECT 2 * count(*) * max(moves GLOB '[1-9]*') FROM ttt_games;" | run_sql)
    if [ -t 2 ] && [ "$seats" -gt 0 ]; then
        report=$({ ratings_sql '.trace stderr' | run_sql 2>&1 >&3 | show_progress "$seats"; } 3>&1)
        printf '%s\n' "$report"
    else
        ratings_sql '' | run_sql
    fi
}

# The SQL of a script, or of a page's sql blocks.
script_of() {
    case $1 in
    *.md) tr -d '\r' <"$1" | awk '/^```/ { inside = $0 == "```sql"; next } inside' ;;
    *) tr -d '\r' <"$1" ;;
    esac
}

# Shell versions word the start of an error in their own ways, and some add its code.
plain_errors() {
    sed -E -e 's/^(Error|Runtime error|Parse error)[:]? near line [0-9]+( of [^:]*)?: /error: /' \
        -e '/^error: /s/ \([0-9]+\)$//' -e 's/[[:space:]]+$//'
}

# Prints how a script's output differs from what it expects, and fails if it does.
check_script() {
    if [ ! -f "$1" ] || [ ! -r "$1" ]; then echo "cannot read it" && return 1; fi
    script_of "$1" >"$scratch/script"
    sed -n -E -e 's/[[:space:]]+$//' -e 's/^-->( |$)//p' "$scratch/script" >"$scratch/expected"
    {
        # An expected SQL error gives 1. A crash while closing would show in no other way.
        "$shell" -batch -init /dev/null -cmd "$load" <"$scratch/script" 2>&1 ||
            [ $? = 1 ] || echo "the shell crashed"
    } | plain_errors | diff -u -L expected -L output "$scratch/expected" -
}

run_tests() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    passed=0 failed=0
    for script in "$@"; do
        if difference=$(check_script "$script"); then
            passed=$((passed + 1))
            printf 'ok    %s\n' "$script"
        else
            failed=$((failed + 1))
            printf 'FAIL  %s\n%s\n' "$script" "$difference"
        fi
    done
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ]
}

command=play file='' log='' numbering='' rules=''
if [ "${1-}" = --test ] && [ $# -ge 2 ]; then command=tests && shift; fi
while [ "$command" != tests ] && [ $# -gt 0 ]; do
    case $1 in --import | --numbering | --rules) [ $# -ge 2 ] || usage ;; esac
    case $1 in
    --import) command=import log=$2 && shift ;;
    --numbering) numbering=$2 && shift ;;
    --rules) rules=$2 && shift ;;
    -*) usage ;;
    *) if [ -z "$file" ]; then file=$1; else usage; fi ;;
    esac
    shift
done
if [ "$command" != import ] && [ -n "$numbering$rules" ]; then usage; fi
: "${file:=games.db}"

printf '.help load\n' | "$shell" -init /dev/null 2>/dev/null | grep -q '^\.load' ||
    fail "needs a sqlite3 shell that can load extensions; install one, or name it in SQLITE3"

case $command in
play) play ;;
import) import ;;
tests) run_tests "$@" ;;
esac
