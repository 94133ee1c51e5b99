#!/bin/sh
# `ttt --match` and `ttt --audit`, with bots that play, and with bots that misbehave.
. tests/include/expect.sh

ttt() { "$TTT" "$@" 2>&1 || echo "exit $?"; }
cd "$SCRATCH"
cat >first_free.sh <<'END'
while read -r board symbol; do
    taken=${board%%.*}
    echo $((${#taken} + 1))
done
END

output=$(ttt club.db --match 'run:sh first_free.sh' perfect easy --games 4 --seed 1)
expect 'won-drawn-lost against' "$output"
expect '12|0|0' "$("$SQLITE3" club.db "SELECT count(*), count(resigned),
    sum(winner = iif(x_player = 'perfect', 'O', iif(o_player = 'perfect', 'X', ''))) FROM ttt_games")"
"$TTT" again.db --match 'run:sh first_free.sh' perfect easy --games 4 --seed 1 >/dev/null
expect "<$("$SQLITE3" club.db 'SELECT moves FROM ttt_games')>" "<$("$SQLITE3" again.db 'SELECT moves FROM ttt_games')>"

# Each of these passes its trial on the empty board. Only the late one is given little time.
forfeits() {
    output=$(ttt :memory: --match "bad=run:read -r line; case \$line in .........*) echo B2; read -r line;; esac; $1" classic --games 2 --move-time "${3:-5000}")
    expect "bad forfeits 2 games: $2 (first in game 1)" "$output"
    expect '0-0-2' "$output"
}
forfeits 'printf "B2\nA1\n"; sleep 9' 'it wrote more than one line for a move, or a very long one'
forfeits 'echo hello; sleep 9' "illegal move 'hello'"
forfeits 'sleep 9 & echo $! >>sleepers; wait' 'it was late' 1
forfeits 'exit 3' 'it ended with status 3'

# No bot is left running, also when ttt is ended by a signal.
"$TTT" :memory: --match 'run:sleep 99 & echo $! >>sleepers; touch started; wait' classic >/dev/null &
match=$!
until [ -f started ]; do sleep 0.1; done
kill "$match"
wait "$match" 2>/dev/null || true
is_running() { ps -o stat= -p "$1" | grep -q '^[^Z]'; }
while read -r sleeper; do
    ! is_running "$sleeper" || sleep 1
    expect 'gone' "$(is_running "$sleeper" || echo gone)"
done <sleepers

expect 'blunder by X' "$(ttt --audit 'run:sh first_free.sh')"
expect 'exit 1' "$(ttt --audit classic)"
expect '<It has no faults.>' "<$(ttt --audit perfect)>"

# A match goes on after another writer and a hang-up that it was told to ignore, and a bot that saves
# at the end of its input gets to do so.
cat >learner.sh <<'END'
while read -r board symbol; do
    [ -f asked ] || { touch asked && until [ -f written ]; do sleep 0.1; done; }
    taken=${board%%.*}
    echo $((${#taken} + 1))
done
sleep 0.2
echo learned >saved
END
"$SQLITE3" shared.db 'PRAGMA journal_mode = WAL' >/dev/null
nohup "$TTT" shared.db --match 'run:sh learner.sh' easy --games 4 --move-time 60000 >match.log 2>&1 &
match=$!
until [ -f asked ]; do sleep 0.1; done
echo "SELECT ttt_play('B2');" | "$TTT" shared.db >/dev/null
kill -HUP "$match"
touch written
wait "$match" || cat match.log
expect '<5>' "<$("$SQLITE3" shared.db 'SELECT count(*) FROM ttt_games')>"
expect learned "$(cat saved)"

# Openings are nobody's moves, and a second run plays only the games that are missing.
ask() { "$SQLITE3" "$1" ".load $BUILD/ttt" "$2"; }
"$TTT" p.db --match perfect easy --games 4 --seed 1 >/dev/null
expect '<1.0>' "<$(ask p.db "SELECT accuracy FROM ttt_skill WHERE player = 'perfect'")>"
games=$(ask p.db 'SELECT x_player, moves FROM ttt_games JOIN ttt_match_games ON game = id ORDER BY number')
ask p.db 'DELETE FROM ttt_games WHERE id > 1'
"$TTT" p.db --match easy perfect --games 4 --seed 1 >/dev/null
expect "<$games>" "<$(ask p.db 'SELECT x_player, moves FROM ttt_games JOIN ttt_match_games ON game = id ORDER BY number')>"

"$TTT" r.db --match 'run:while read -r line; do echo pass; done' 'run:read -r line; echo B2' --games 2 --seed 1 >/dev/null
forfeits=$(ask r.db 'SELECT reason, text, cause FROM ttt_details LEFT JOIN ttt_refusals USING (game)')
expect 'illegal move|pass|unreadable' "$forfeits"
expect 'crash||' "$forfeits"

# A class: named bots, a mistyped one, labelled errors, a latecomer, several jobs and a report.
output=$(ttt class.db --match 'ana=run:sh no_such_file.sh' easy)
expect 'ana: sh: ' "$output"
expect 'ana is left out, because it gave no first move: it ended' "$output"
expect 'exit 1' "$output"
expect 'flush' "$(ttt :memory: --match 'slow=run:cat >/dev/null' easy --games 1 --move-time 1)"
expect 'twice forfeits 1 game: it wrote' "$(ttt :memory: --match 'twice=run:while read -r line; do printf "B2\nA1\n"; done' easy --games 1)"
ttt class.db --match 'ana=run:sh first_free.sh' bo=level8 level2 --games 4 >/dev/null
output=$(ttt class.db --match 'ana=run:sh first_free.sh' bo=level8 level2 'cy=run:while read -r line; do echo Z9; done' --games 4 --jobs 2 --csv)
expect 'first_move,wins,draws,losses,forfeits,ms_per_move' "$output"
expect ',0,0,12,12,' "$(echo "$output" | grep '"cy"')"
expect '<24>' "<$(ask class.db 'SELECT count(*) FROM ttt_games')>"
expect 'Lost 12 by illegal move (off the board)' "$(ttt class.db --report cy)"
expect 'was better, as looking 1 ply ahead shows' "$(ttt class.db --report ana)"

# An engine that speaks Gomocup's protocol.
output=$(ttt g.db --match "brain=gomocup:'$TTT' --brain" level1 --rules renju --games 2 --move-time 30 --csv)
expect ',2,0,0,0,' "$(echo "$output" | grep '"brain"')"
expect 'Give --rules gomoku' "$(ttt :memory: --match gomocup:true easy)"

# A report keeps rules apart, and counts an error that no shallow search shows.
ask deep.db "SELECT ttt_init(); INSERT INTO ttt_games(x_player, o_player, moves, resigned)
    VALUES ('al', 'bo', '6x6k4:E1 C4', 'X'), ('al', 'bo', 'B2 B1', 'O'), ('al', 'bo', 'B2 B1', 'O')" >/dev/null
output=$(ttt deep.db --report al)
expect '6x6k4' "$output"
expect '3x3k3' "$output"
expect 'E1' "$output"
expect '<1>' "<$(ttt deep.db --report bo | grep -c 'B1')>"
