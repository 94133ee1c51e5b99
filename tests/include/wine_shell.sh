#!/bin/sh
# Stands in for the sqlite3 shell: runs WINDOWS_SHELL under Wine, with Unix line ends.
output=$(WINEDEBUG=-all /usr/lib/wine/wine64 "$WINDOWS_SHELL" "$@" 2>&1)
status=$?
[ -z "$output" ] || printf '%s\n' "$output" | tr -d '\r'
exit $status
