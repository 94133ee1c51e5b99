#!/bin/sh
# The programs in the manual run, and print what their pages say.
. tests/include/expect.sh

block() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$TOP/docs/${2-clients.md}"; }

cd "$SCRATCH"
ln -s "$BUILD" build
expected=$(block text)
[ -n "$expected" ]
expect "<$expected>" "<$(block python | /usr/bin/python3)>"
expect "<$expected>" "<$(block js | node)>"
expect "$(block text bots.md | head -n 1)" "$(block python bots.md | /usr/bin/python3)"
