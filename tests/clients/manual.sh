#!/bin/sh
# The programs in docs/clients.md run, and print what the page says.
. tests/include/expect.sh

block() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$TOP/docs/clients.md"; }

cd "$SCRATCH"
ln -s "$BUILD" build
expected=$(block text)
[ -n "$expected" ]
expect "<$expected>" "<$(block python | /usr/bin/python3)>"
expect "<$expected>" "<$(block js | node)>"
