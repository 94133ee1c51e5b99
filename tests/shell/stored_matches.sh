#!/bin/sh
# What `ttt --match` stores, what it refuses to mix, and what it decides.
. tests/include/expect.sh

ttt() { "$TTT" "$@" 2>&1 || echo "exit $?"; }
ask() { "$SQLITE3" "$1" ".load $BUILD/ttt" "$2"; }
count() { echo "<$(ask "$1" 'SELECT count(*) FROM ttt_games')>"; }
cd "$SCRATCH"
cat >from0.sh <<'END'
while read -r board symbol; do
    taken=${board%%.*}
    echo ${#taken}
done
END

# A forfeit keeps its words and the bot's last errors, whose controls are masked.
cat >lea.sh <<'END'
read -r line; echo B2; read -r line; printf 'no luck \302\233\n' >&2; exit 4
END
expect 'lea: no luck ?' "$(ttt class.db --match 'lea=run:sh lea.sh' easy hard --games 2 --numbering from0)"
output=$(ttt class.db --report lea)
expect 'it ended with status 4' "$output"
expect '  no luck ?' "$output"

# A mended bot is another bot.
cp from0.sh lea.sh
output=$(ttt class.db --match 'lea=run:sh lea.sh' easy hard --games 2 --numbering from0)
expect 'a file that its command names has changed' "$output"
expect 'exit 1' "$output"
cp class.db both.db
expect 'Kept 2 games that the file had, and played 4' "$(ttt class.db --match 'lea=run:sh lea.sh' easy hard --games 2 --numbering from0 --replace)"
expect '<6|0>' "<$(ask class.db 'SELECT count(*), count(resigned) FROM ttt_games')>"
ttt both.db --match 'lea=run:sh lea.sh' easy hard --games 2 --numbering from0 --add >/dev/null
expect '<10>' "$(count both.db)"
expect 'its command was easy' "$(ttt class.db --match easy=perfect hard)"

# A seed goes on only under the same settings, and no two seeds are taken for one.
ttt seeds.db --match easy hard --games 2 --seed -1 >/dev/null
expect 'another --move-time' "$(ttt seeds.db --match hard easy --games 2 --seed -1 --move-time 9)"
expect 'Kept 2 games that the file had, and played 2' "$(ttt seeds.db --match hard easy --games 4 --seed -1)"
ttt seeds.db --match easy hard --games 2 --seed 9223372036854775807 >/dev/null
expect '<-1 4 9223372036854775807 2>' "<$(ask seeds.db "SELECT group_concat(seed || ' ' ||
    (SELECT count(*) FROM ttt_match_games WHERE match_id = id), ' ') FROM ttt_matches")>"

# Each game is stored once, and in the same order, however many runs and jobs play it.
"$TTT" twice.db --match easy 'zero=run:sh from0.sh' --numbering from0 --games 300 --seed 1 --jobs 3 >/dev/null &
"$TTT" twice.db --match easy 'zero=run:sh from0.sh' --numbering from0 --games 300 --seed 1 >/dev/null
wait $!
"$TTT" once.db --match easy "zero=SELECT instr(:board, '.') - 1" --numbering from0 --games 300 --seed 1 >/dev/null
expect '<300>' "$(count twice.db)"
expect "<$(ask once.db 'SELECT x_player, moves FROM ttt_games')>" "<$(ask twice.db 'SELECT x_player, moves FROM ttt_games')>"
expect "blunder by O with 1: B2 was better, after 'A1'" "$(ttt --audit 'run:sh from0.sh' --numbering from0)"

# A broken bot is left out, and an outage costs no game.
output=$(ttt broken.db --match easy hard 'bad=run:exit 9' --games 2)
expect 'bad is left out, because it gave no first move: it ended with status 9' "$output"
expect 'exit 1' "$output"
expect '<2>' "$(count broken.db)"
cat >outage.sh <<'END'
for _ in $(seq "$QUESTIONS"); do read -r board _ || exit 0; taken=${board%%.*}; echo $((${#taken} + 1)); done
exit 75
END
output=$(QUESTIONS=9 ttt outage.db --match 'net=run:sh outage.sh' easy --games 20 --seed 5)
expect 'run it again with --seed 5' "$output"
expect 'exit 75' "$output"
expect 'Kept ' "$(QUESTIONS=999 ttt outage.db --match 'net=run:sh outage.sh' easy --games 20 --seed 5)"
expect '<20|0>' "<$(ask outage.db 'SELECT count(*), count(resigned) FROM ttt_games')>"

# A SELECT may read the file, and openings may be given.
ask table.db "CREATE TABLE favourite (cell); INSERT INTO favourite VALUES ('Z9')"
printf 'B2\r\nA1 C3\r\n' >openings.txt
expect "illegal move 'Z9'" "$(ttt table.db --match 'SELECT cell FROM favourite WHERE 1=1' easy --openings openings.txt)"
expect '<B21,B21,A12,A12>' "<$(ask table.db "SELECT group_concat(substr(moves, 1, 2) || opening) FROM ttt_games JOIN ttt_details ON game = id")>"
echo 'A1 A1' >>openings.txt
expect 'openings.txt, line 3' "$(ttt table.db --match easy hard --openings openings.txt)"

# The verdict does not depend on the jobs, and replays are no evidence.
output=$(ttt :memory: --match level4 level3 --rules connect4 --sprt --seed 1)
expect 'Passed: level4 is stronger than level3.>' "$output>"
expect "<$output>" "<$(ttt :memory: --match level4 level3 --rules connect4 --sprt 0,20 --seed 1 --jobs 4)>"
expect 'Failed: easy is not stronger than hard' "$(ttt :memory: --match easy hard --sprt)"
expect 'exit 1' "$(ttt :memory: --match level4 level3 --sprt --games 4)"
echo A1 >openings.txt
output=$(ttt :memory: --match classic "first=SELECT instr(:board, '.')" --sprt --openings openings.txt)
expect 'only replayed those' "$output"
expect 'No verdict' "$output"
expect 'exit 2' "$(ttt :memory: --match easy hard --sprt 20,0)"

# An engine that needs RESTART, remarks in lower case, and suggests its moves along a row.
cat >engine.sh <<'END'
while read -r word rest; do
    case $word in
    START) if [ "$rest" = 15 ]; then echo ok; else echo 'ERROR only 15x15'; fi; x=0 is_clear=yes ;;
    RESTART) echo OK; x=0 is_clear=yes ;;
    BOARD) [ "$is_clear" = yes ] || exit 1 ;;
    BEGIN | DONE | TURN) is_clear=no; echo 'message hm'; echo "SUGGEST $((x % 15)),$((x / 15))"; x=$((x + 2)) ;;
    PLAY) echo "$rest" ;;
    esac
done
END
ttt engine.db --match 'e=gomocup:sh engine.sh' level3 --rules gomoku --games 4 --seed 1 >/dev/null
expect '<4|0>' "<$(ask engine.db 'SELECT count(*), count(resigned) FROM ttt_games')>"
expect 'ERROR only 15x15' "$(ttt :memory: --match 'e=gomocup:sh engine.sh' level3 --rules 20x20k5)"
