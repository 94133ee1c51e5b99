#!/bin/sh
# The manual's bot in Python runs, and prints what its page says.
. tests/include/expect.sh
. tests/include/manual.sh

cd "$SCRATCH"
ln -s "$BUILD" build
expect "$(block text bots.md | head -n 1)" "$(block python bots.md | /usr/bin/python3)"
