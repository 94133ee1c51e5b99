#!/bin/sh
# The manual's bot in Python runs, and prints what its page says.
. tests/include/expect.sh
. tests/include/manual.sh

cd "$SCRATCH"
ln -s "$BUILD" build
expect "$(block text bots.md | head -n 1)" "$(block python bots.md | /usr/bin/python3)"

# The manual's bot plays its match, and forfeits no game.
cd "$SCRATCH"
block python3 bots.md >bot.py
output=$(PATH=${TTT%/*}:$PATH sh -c "$(block sh bots.md | sed 's/--games 20/--games 2/')")
expect 'mine' "$output"
expect 'was better' "$output"
expect '12|0' "$("$SQLITE3" bots.db 'SELECT count(winner), count(resigned) FROM ttt_games')"
