"""Threads, cancelling, pickles and numbers out of range."""

import _thread
import pickle
import subprocess
import sys
import threading

import pytest
from marienbad import (
    Cancelled,
    Game,
    IllegalMove,
    OutOfRange,
    Position,
    hint,
    period,
    quotient,
    solve,
    values,
)

ENDLESS = Position([10**8], "0.007")


def test_a_game_is_read_while_the_computer_thinks_and_is_cancelled():
    cancel, begun, raised = threading.Event(), threading.Event(), []
    game = Game(ENDLESS, first="computer", budget="unlimited", cancel=cancel)
    game.on_change = lambda *_: begun.set()

    def think():
        with pytest.raises(Cancelled) as error:
            game.begin()
        raised.append(error)

    thinker = threading.Thread(target=think)
    thinker.start()
    begun.wait()
    thinker.join(0.3)
    game.on_change = None
    assert (game.position, game.winner) == (ENDLESS, None)
    assert pickle.loads(pickle.dumps(game)).position == ENDLESS
    with pytest.raises(IllegalMove):
        game.play(0, 3)
    cancel.set()
    thinker.join()
    assert raised and game.position == ENDLESS


def test_ctrl_c_stops_the_computer_before_it_moves():
    game = Game(ENDLESS, first="computer", budget="unlimited")
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        game.begin()
    assert game.position == ENDLESS


def test_a_daemon_thread_at_work_lets_the_interpreter_end():
    program = """import marienbad, threading, time
threading.Thread(target=marienbad.values, args=("0.007", 10**8), daemon=True).start()
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.5)
slow = Slow()
time.sleep(0.2)"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert ended.stderr == b""


@pytest.mark.parametrize("number", [-1, 2**70])
def test_a_number_out_of_range_has_an_error_of_its_own(number):
    for call in (
        lambda: values("nim", number),
        lambda: values("nim", 1, threads=number),
        lambda: period("nim", number),
        lambda: quotient("kayles", number),
        lambda: solve([1], max_moves=number),
        lambda: hint([1], number),
        lambda: Position([number]),
        lambda: Game(seed=number),
    ):
        with pytest.raises(OutOfRange):
            call()


PICKLES = []


def keep(game, _):
    PICKLES.append((game.position, pickle.dumps(game)))


def test_a_pickle_loads_the_position_that_it_was_made_in():
    game = Game(on_change=keep)
    game.begin()
    game.play(3, 2)
    Game(Position([]), on_change=keep).begin()
    assert len(PICKLES) == 4
    for position, pickled in PICKLES:
        assert pickle.loads(pickled).position == position


def test_a_pickle_of_the_first_release_loads():
    saved = "marienbad game 1\nrule: nim\nlast-stick: wins\nrows: 2 3\nopponent: perfect\nmoves:\n"
    callbacks = dict.fromkeys(["on_change", "on_turn", "on_end"])
    game = Game.__new__(Game)
    game.__setstate__({"_game": saved, "_has_begun": True, "_is_calling": False, **callbacks})
    game.play(0, 2)
    assert game.winner == 2
