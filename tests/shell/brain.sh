#!/bin/sh
# `ttt --brain` speaks Gomocup's protocol.
. tests/include/expect.sh

brain() { printf '%s\r\n' "$@" | "$TTT" --brain | tr '\n' '|'; }

expect '<OK|7,7|OK|7,7|>' "<$(brain 'START 15' BEGIN RESTART '' begin END BEGIN)>"
expect 'name="ttt"' "$(brain ABOUT)"
expect 'UNKNOWN command|ERROR START comes first|ERROR a board' "$(brain YXBOARD 7,7,1 8,8,2 DONE BEGIN 'START 99')"
expect 'OK|ERROR that is not a free cell|ERROR the rules' "$(brain 'START 15' 'TURN 15,0' 'INFO rule 8' BEGIN)"

expect 'ERROR renju is played on 15x15' "$(brain 'START 20' 'INFO rule 4' BEGIN)"
expect 'ERROR ttt needs' "$(brain 'START 15' 'INFO max_memory 1000000' BEGIN)"

# Under swap2 it sets three stones, takes a strong black, and keeps white against a weak one.
expect 'OK|2,2 3,3 4,2|' "$(brain 'START 15' SWAP2BOARD DONE)"
expect 'OK|SWAP|' "$(brain 'START 15' SWAP2BOARD 7,7 0,0 8,8 DONE)"
expect , "$(brain 'START 15' 'INFO timeout_turn 50' SWAP2BOARD 0,0 7,7 14,14 DONE)"

# With no time it still blocks. It takes a six only under plain rules, and blocks a four instead.
four='BOARD 0,9,2 1,9,2 2,9,2 3,9,2'
six='0,0,1 1,0,1 2,0,1 4,0,1 5,0,1 14,14,2 DONE'
# shellcheck disable=SC2086 # a word for each line
{
    expect 'OK|4,9|OK|' "$(brain 'RECTSTART 20,10' 'INFO timeout_turn 0' $four 9,0,1 9,2,1 9,4,1 DONE 'TAKEBACK 4,9')"
    expect 'OK|3,0|' "$(brain 'START 15' $four $six)"
    expect 'OK|4,9|' "$(brain 'START 15' 'INFO rule 1' $four $six)"
    expect 'OK|4,9|' "$(brain 'START 15' 'INFO rule 4' $four $six)"
}
