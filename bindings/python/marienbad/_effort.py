"""What every call into the engine shares: cancelling, and numbers out of range."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, Protocol

Budget = int | Literal["unlimited"]


class Flag(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Cancelled(Exception):
    """Long work was stopped by its `cancel` event."""


class OutOfRange(ValueError):
    """A number is negative, or too large."""


_cancel: ContextVar[Flag | None] = ContextVar("cancel", default=None)


def check() -> None:
    """The engine calls this ten times a second."""
    cancel = _cancel.get()
    if cancel is not None and cancel.is_set():
        raise Cancelled("The work was cancelled.")


@contextmanager
def working(cancel: Flag | None = None) -> Iterator[None]:
    token = _cancel.set(cancel)
    try:
        check()
        yield
    except OverflowError as error:
        raise OutOfRange(f"Numbers run from 0 to 2**64 - 1: {error}") from None
    finally:
        _cancel.reset(token)
