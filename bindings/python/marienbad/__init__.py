"""Nim and its one-row relatives. Every answer is exact, or it is "unknown".

Rows and sticks are indexed from 0.
"""

from ._game import Game
from ._native import IllegalMove
from ._position import Move, Position
from ._solving import Period, Solution, explain, period, solve, values

__all__ = [
    "Game",
    "IllegalMove",
    "Move",
    "Period",
    "Position",
    "Solution",
    "explain",
    "period",
    "solve",
    "values",
]

# Pickles name the public module, so the private ones are free to move.
for _public in (Game, Move, Period, Position, Solution):
    _public.__module__ = __name__
