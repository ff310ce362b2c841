"""A student's program, in the form that its first argument names.

For a whole game, the second argument names a fault or a habit.
"""

import os
import random
import select
import sys

form, quirk = [*sys.argv[1:], ""][:2]


def moves(rows):
    every = [(row, take) for row, size in enumerate(rows) for take in range(1, size + 1)]
    total = 0
    for size in rows:
        total ^= size
    return [(row, take) for row, take in every if rows[row] - take == rows[row] ^ total] or every


def answer(line):
    rows = [int(size) for size in line.split()]
    row, take = moves(rows)[0]
    if form == "echoes":
        print(*rows)
    if form == "misses-wins":
        row, take = rows.index(max(rows)), 1
    if form == "chatty":
        for name, size in zip("ABC", rows, strict=True):
            print(f"{name}: " + "*" * size)
        print(f"Computer takes {take} from pile {'ABC'[row]}")
    elif form == "one-row":
        print((rows[0] - 1) % 4 or 1)
    else:
        print(row + (form != "from-zero"), take)


def show(rows):
    if any(rows) or quirk != "asks-again":
        for row in (2, 1, 0):
            print(f"({row + 1}) ", *"|" * rows[row])


def reply(rows):
    if quirk in ("misses-one", "random-misses-one") and rows == [0, 3, 2]:
        return 2, 1
    return random.choice(moves(rows)) if quirk.startswith("random") else moves(rows)[0]


def ask(prompt):
    if quirk == "reads-its-terminal":
        print("=" * (os.get_terminal_size().columns // os.get_terminal_size().lines))
        print(prompt, end="", flush=True)
        with open("/dev/tty") as terminal:
            return terminal.readline()
    if quirk == "polls":
        print("Your turn> ", end="", flush=True)
        select.select([sys.stdin], [], [])
        return os.read(0, 100).decode()
    return input(prompt)


def whole_game():
    rows = [1, 3, 5]
    show(rows)
    while any(rows) or quirk == "goes-on":
        row, take = (int(field) for field in ask("move? ").replace(",", " ").split())
        has_row = 1 <= row <= 3 or quirk == "no-row-check"
        if not (has_row and (quirk != "takes-none") <= take <= rows[row - 1]):
            print("Illegal move.")
            continue
        rows[row - 1] -= 1 if quirk == "wrong-board" else take
        show(rows)
        if any(rows) or quirk == "moves-at-the-end":
            row, take = reply(rows)
            rows[row] -= take
            if quirk == "two-rows" and rows == [0, 2, 2]:
                rows = [0, 1, 1]
            show(rows)
    while quirk == "asks-again" and input("Play again? ") not in ("y", "n"):
        pass


print("Welcome to Nim!")
if form == "whole-game":
    whole_game()
elif form == "reads-all":
    for line in sys.stdin.readlines():
        answer(line)
elif form == "prompts":
    while True:
        answer(input("Enter the 3 rows: "))
elif form == "chatty":
    answer(input("Pile sizes? "))
else:
    for line in sys.stdin:
        answer(line)
