#!/usr/bin/python3
"""On a terminal, where recent shells cut long values off, a game can be seen whole."""
import contextlib
import os
import pty
import re
import subprocess

SCRATCH = os.environ["SCRATCH"]


def type_into(command, lines):
    """What the terminal shows, and the exit status. Each line waits for a prompt."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env={**os.environ, "TERM": "dumb", "HOME": SCRATCH, "NO_COLOR": "1"},
    )
    os.close(theirs)
    screen = b""
    for count, line in enumerate(lines, 1):
        while len(re.findall(rb"(?m)^[^ \n]*> ", screen)) < count:
            screen += os.read(ours, 4096)
        os.write(ours, line.encode() + b"\n")
    status = process.wait(timeout=30)
    with contextlib.suppress(OSError):  # which is how Linux says that all is read
        while rest := os.read(ours, 4096):
            screen += rest
    os.close(ours)
    return screen.decode(), status


screen, status = type_into(
    ["make", "-s", "play", f"DB={SCRATCH}/games.db"],
    [
        "SELECT ttt_new_game('X', 'player', 'classic');",
        "SELEKT a typo;",
        *(f"SELECT ttt_play('{cell}');" for cell in ["A1", "C3", "A3", "A2"]),
        "SELECT ttt_new_game('O', 'computer', 'classic', '8x8k5');",
        ".quit",
    ],
)
for seen in ["played B3. Your move (X).", "3  X | O | X", "You won.", "played D4."]:
    assert seen in screen, screen
assert status == 0 and "Error 1" not in screen, screen

# What the manual tells people to type in a shell of their own.
with open(f"{SCRATCH}/log.csv", "w") as log:
    log.write("name;moves\nAda;B2 A1\n")
screen, status = type_into(
    [os.environ["SQLITE3"]],
    [
        f".load {os.environ['BUILD']}/ttt",
        ".mode csv",
        '.separator ";"',
        f".import {SCRATCH}/log.csv log",
        ".mode list",
        "SELECT ttt_text(ttt_board_at(moves)) FROM log;",
        ".quit",
    ],
)
assert "\n2  . | X | .\r\n" in screen, screen

# Grading a larger board takes long enough for a terminal to show how far it is.
with open(f"{SCRATCH}/drops.csv", "w") as log:
    log.write("x,o,moves\nAda,Bo,1212121\nBo,Ada,4433221\n")
screen, status = type_into(
    [os.environ["TTT"], f"{SCRATCH}/drops.db", "--import", f"{SCRATCH}/drops.csv"]
    + ["--numbering", "columns1", "--rules", "5x4k4+gravity"],
    [],
)
for seen in ["Grading the moves: 0%", "Grading the moves: 50%", "5x4k4+gravity", "Ada"]:
    assert seen in screen, screen
assert status == 0, screen
