"""A game that calls its host back."""

import secrets
from collections.abc import Callable
from typing import Any, Literal

from . import _native
from ._position import Move, Position, legal, raw, wanted


class Game:
    """A game against the computer, or between two people. Player 1 is whoever moves first.

    Without a start it has rows 1, 3, 5, 7, and the last stick loses. Each callback gets the
    game, and then: `on_change` the move, or None at the beginning; `on_turn` the player whose
    move is wanted; `on_end` the winner.
    """

    def __init__(
        self,
        start: Position | None = None,
        *,
        opponent: str = "perfect",
        first: Literal["you", "computer"] = "you",
        seed: int | None = None,
        on_change: Callable[["Game", Move | None], object] | None = None,
        on_turn: Callable[["Game", int], object] | None = None,
        on_end: Callable[["Game", int], object] | None = None,
    ) -> None:
        start = start or Position([1, 3, 5, 7], last_stick="loses")
        seed = secrets.randbits(32) if seed is None else seed
        self._game = _native.Game(raw(start), opponent, first, seed)
        self._has_begun = self._is_calling = False
        self.on_change, self.on_turn, self.on_end = on_change, on_turn, on_end

    @property
    def position(self) -> Position:
        """The position now."""
        return Position(*self._game.position())

    @property
    def winner(self) -> int | None:
        """1 or 2, once the game has ended."""
        return self._game.winner()

    def begin(self) -> None:
        """Starts the callbacks, or goes on after one of them has raised."""
        self._has_begun = True
        self._game.begin()
        self._call_back()

    def play(self, move: Move | int, take: int | None = None, at: int | None = None) -> None:
        """Hands in a Move, or `play(row, take)`, from a callback or later. The computer answers.

        An IllegalMove changes nothing, and the same player is asked again.
        """
        self._call_back()
        try:
            self._game.play(wanted(move, take, at))
        finally:
            self._call_back()

    def _call_back(self) -> None:
        # Only the outermost call does, so a callback that plays does not grow the stack.
        if self._is_calling:
            return
        self._is_calling = True
        try:
            while event := self._game.next_event():
                kind, player, move = event
                if kind == "change" and self.on_change:
                    self.on_change(self, move and legal(move))
                elif kind == "turn" and self.on_turn:
                    self.on_turn(self, player)
                elif kind == "end" and self.on_end:
                    self.on_end(self, player)
        finally:
            self._is_calling = False

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_game": self._game.save(), "_is_calling": False}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _game=_native.Game.load(state["_game"]))
        if self._has_begun:
            self._game.begin()
            while self._game.next_event():
                pass
