"""Answers the shared cases on standard input."""

import contextlib
import sys

from marienbad import Game, IllegalMove, Position, solve


def answer(kind, rule, last_stick, rows, opponent=None, first=None, moves=None):
    position = Position(map(int, rows.split(",")), rule, last_stick)
    if kind == "solve":
        solution = solve(position, max_moves=3)
        wins = [f"{m.row}:{m.take}:{m.at}".removesuffix(":None") for m in solution.winning_moves]
        return [solution.outcome, *wins, *["more"] * solution.more_moves]
    log = []
    game = Game(position, opponent=opponent, first=first, seed=1)
    game.on_change = lambda game, _: log.append(",".join(map(str, game.position.rows)))
    game.on_turn = lambda *_: log.append("?")
    game.on_end = lambda _, winner: log.append(f"winner:{winner}")
    game.begin()
    for move in moves.split(","):
        with contextlib.suppress(IllegalMove):
            game.play(*map(int, move.split(":")))
    return log


for line in sys.stdin.read().splitlines():
    print(line, "=>", *answer(*line.split()))
