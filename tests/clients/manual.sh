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

# The manual's bot asks a stand-in for a model, which answers in prose. An outage is no wrong answer.
block py bots.md >model.py
cat >service.py <<'END'
import http.server, json

class Chat(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        reply = "Not 3.\n\n**Answer:** 4\nGood luck!"
        self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

server = http.server.HTTPServer(("127.0.0.1", 0), Chat)
print(server.server_port, flush=True)
server.serve_forever()
END
/usr/bin/python3 service.py >port 2>/dev/null &
service=$!
until [ -s port ]; do sleep 0.1; done
export MODEL=any API_KEY=none no_proxy=127.0.0.1 CHAT_URL
CHAT_URL=http://127.0.0.1:$(cat port)
audit() { PATH=${TTT%/*}:$PATH sh -c "$(block bash bots.md) --csv" 2>&1 || echo "exit $?"; }
output=$(audit)
kill "$service"
wait "$service" 2>/dev/null || true
expect 'Good luck!","right"' "$output"
expect '<0>' "<$(echo "$output" | grep -c unreadable)>"
expect 'exit 75' "$(audit)"
