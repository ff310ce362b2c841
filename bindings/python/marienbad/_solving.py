"""Exact answers. Long work releases the GIL, and stops on Ctrl-C."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._position import Move, Position, legal, raw

Budget = int | Literal["unlimited"]


@dataclass(frozen=True)
class Solution:
    """The answer for the player to move. What is not known is None."""

    outcome: Literal["win", "loss", "unknown"]
    nim_sum: int | None
    moves_to_end: int | None
    winning_moves: tuple[Move, ...]
    more_moves: bool
    reason: str | None


@dataclass(frozen=True)
class Period:
    """From `preperiod` on, value(n + period) = value(n) + saltus. All are None if not proved."""

    rule: str
    period: int | None
    preperiod: int | None
    saltus: int | None
    checked_to: int


def _position(position: Position | Iterable[int]) -> Position:
    return position if isinstance(position, Position) else Position(position)


def solve(
    position: Position | Iterable[int], *, max_moves: int = 100, budget: Budget = 1
) -> Solution:
    """Solves a position. Plain rows are Nim in which the last stick wins."""
    answer = _native.solve(raw(_position(position)), max_moves, str(budget))
    return Solution(*answer[:3], tuple(map(legal, answer[3])), *answer[4:])


def explain(position: Position | Iterable[int], *, budget: Budget = 1) -> str:
    """Why a position is won or lost, for a person, who counts rows from 1."""
    return _native.explain(raw(_position(position)), str(budget))


def values(rule: str, to: int, *, start: int = 0, threads: int | None = None) -> "array[int]":
    """The Sprague-Grundy values of the rows from `start` to `to`, inclusive.

    They have 32 bits, or 64 if one needs it. `numpy.asarray` reads them without copying.
    """
    data, width = _native.values(rule, start, to, threads)
    return array("I" if width == 4 else "Q", data)


def period(
    rule: str, to: int | None = None, *, budget: Budget = 1, threads: int | None = None
) -> Period:
    """Proves the least period from the rows up to `to`, or else within the budget."""
    return Period(*_native.period(rule, to, str(budget), threads))
