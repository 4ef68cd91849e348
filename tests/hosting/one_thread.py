"""Uses the library as a browser's Python must: with no second thread and no process.

A script, so that imports are watched too. It prints each attempt, even one that was caught.
"""

import sys
import threading
from types import SimpleNamespace

FORBIDDEN = ("_thread.start_", "subprocess.", "os.fork", "os.posix_spawn", "os.spawn", "os.system")
# Pyodide, or the site, has none of these.
ABSENT = ("_multiprocessing", "_posixshmem", "jupyterlab", "mpremote", "mpy_cross", "serial", "zmq")
NEARLY_OVER = "cardwidgets 1 matatu deal=1 cut_suit=S hands=9H+4H+4D/5H+6H+4C+9C top=10H moves=0"


def forbid(event, arguments):
    if event.startswith(FORBIDDEN):
        print("forbidden:", event)
        raise RuntimeError(event)


def watch():
    sys.addaudithook(forbid)
    threading.Thread.start = lambda _: forbid("_thread.start_", ())  # not audited on every Python
    sys.modules.update(dict.fromkeys(ABSENT))


def without_errors(widget):
    assert "error" not in widget.bridge.state, widget.bridge.state["error"]


def play_and_review(cw, clock):
    from support.widgets import do

    for game, opponent in [
        (cw.MatchingCards.setup("AH AD 2S 2C"), None),
        (cw.CardMatch.setup("AH 2D AS 2C", level=2, players=2), "perfect"),
        (cw.load(NEARLY_OVER), cw.bot("expert", playouts=50)),
    ]:
        widget = cw.play(game, opponent)
        while not widget.game.over:
            if widget.chair.may_move():
                move = cw.bot(widget.table.adviser)(widget.game.view())
                do(widget, "move", move)
            else:
                assert clock.waiting, "Nobody is going to move."
                clock.ring()
            without_errors(widget)
        review = cw.review(widget.game, player=0)
        while clock.waiting:
            clock.ring()
        review.on_key("right")
        assert review.step == 1 and review.picture()
        without_errors(review)
    print("played")


def walk_through(cw, clock):
    for name in ("matching-cards", "card-match", "matatu"):
        widget = cw.walkthrough(name)
        for _ in range(20 * widget.bridge.state["guide"]["count"]):
            if (
                len(widget.bridge.state["guide"]["finished"])
                < widget.bridge.state["guide"]["count"]
            ):
                widget.on_key("pagedown")
                clock.ring()
        assert (
            len(widget.bridge.state["guide"]["finished"]) == widget.bridge.state["guide"]["count"]
        )
        without_errors(widget)
    print("walked")


def compete(cw):
    def stuck(view):
        while True:
            pass

    results = cw.tournament(cw.Matatu, ["sharp", "beginner"], games=20)
    assert results.score("sharp").mean + results.score("beginner").mean == 100
    results = cw.tournament(cw.Matatu, [stuck, "beginner"], games=2, move_seconds=0.2)
    assert results.score(stuck).mean == 0
    print("competed")


def main():
    watch()

    from support.widgets import Clock

    import cardwidgets as cw
    from cardwidgets.screen import surface

    clock = Clock()
    surface.asyncio = SimpleNamespace(get_running_loop=lambda: clock)
    play_and_review(cw, clock)
    walk_through(cw, clock)
    compete(cw)


if __name__ == "__main__":
    main()
