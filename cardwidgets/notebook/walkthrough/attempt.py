"""A learner's go at one step: input in; scenes, feedback and "wake me in N ms" out."""

from collections.abc import Callable
from copy import copy
from typing import Any

from cardwidgets.old_table.matatu import in_order
from cardwidgets.old_table.scene import Scene
from cardwidgets.old_table.shortcuts import press

from .highlights import targets_of
from .stage import stage_for
from .step import Line, Step, play_line

_BETWEEN_MOVES_MS = 900
_TAKE_BACK_MS = 1800
_ARROWS = ("left", "right", "up", "down")


class Attempt:
    """`tone` is "right", "wrong", "shown" or "", and `verdict` and `account` go with it."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.done = not (step._lines or step._question)
        self.tone = self.verdict = ""
        self.account: list[Any] = []  # the engine's messages about what happened
        self.tried: list[str] = []  # the question's choices so far
        self.delay: int | None = None
        self._next: Callable[[], None] | None = None
        self._made: Line = ()
        self._automatic = self._helped = self._by_keys = False
        self._lay_tables()

    @property
    def busy(self) -> bool:
        """Whether the rest of the step is playing itself."""
        return self._automatic and not self.done

    @property
    def asking(self) -> bool:
        return bool(self.step._question) and not (self.done or self._automatic or self._made)

    def point(self, target: int) -> None:
        seen = self._table.scene()
        if not self._ready():
            return
        if not seen.columns and 0 <= target < len(seen.faces):  # the hand may just have changed
            for moved in targets_of([seen.faces[target]], self._table.scene()):
                self._table.point(moved)
        else:
            self._table.point(target)

    def choose(self, index: int) -> None:
        self._table.choose(index)

    def key(self, key: str) -> None:
        if self.asking and key.isdecimal():
            self.answer(int(key) - 1)
        elif self._ready():
            # The cursor is hidden until it is wanted, so the first key only shows it.
            first = not (self._by_keys or self._table.dialog or getattr(self._table, "typed", ""))
            if first and key in (*_ARROWS, "enter"):
                self._by_keys = True
            else:
                press(self._table, key)

    def answer(self, index: int) -> None:
        question = self.step._question
        if not (question and self.asking and 0 <= index < len(question.choices)):
            return
        self._hurry()
        choice = question.choices[index]
        self.tried.append(choice)
        if question.answer:
            self._play_the_rest()
        elif refusal := self.step._refusals.get((choice,)):
            self._table.refuse(refusal.args)
            self._tell("wrong", "Not allowed.", [refusal.args])
        else:
            self._try(choice)

    def show_me(self) -> None:
        """Play the rest of the step. Asked again meanwhile, skip to its end."""
        if self.busy:
            while self._next and not self.done:
                self.wake()
        elif not self.done:
            self._hurry()
            self._helped = True
            self._lay_tables()
            self._play_the_rest()

    def wake(self) -> None:
        action, self._next, self.delay = self._next, None, None
        for table in self.tables:
            table.wake()
        if action:
            action()

    def scenes(self) -> list[Scene]:
        return [self._dressed(table) for table in self.tables]

    @property
    def _table(self) -> Any:
        return self.tables[-1]

    def _lay_tables(self) -> None:
        step = self.step
        games = [play_line(game, self._made)[0] for game in step._games]
        self.tables = [stage_for(game, step._viewer, step._names, self._try) for game in games]

    def _ready(self) -> bool:
        """Whether the learner may use the table now."""
        if self.done or self._automatic:
            return False
        question = self.step._question
        if question and question.answer:
            self._tell("", "Make your prediction first: choose an answer.", [])
            return False
        self._hurry()
        return not self.done

    def _hurry(self) -> None:
        """Nobody should have to wait for a pause to end."""
        while self._next:
            self.wake()

    def _wait(self, ms: int, then: Callable[[], None]) -> None:
        self.delay, self._next = ms, then

    def _tell(self, tone: str, verdict: str, account: list[Any]) -> None:
        self.tone, self.verdict, self.account = tone, verdict, account

    def _rest(self) -> list[Line]:
        """What remains of each line that fits the moves so far."""
        count = len(self._made)
        return [line[count:] for line in self.step._lines if line[:count] == self._made]

    def _try(self, move: Any) -> None:
        spelt = max(play_line(table.game, (str(move),))[1] for table in self.tables)
        if spelt and any(rest[:1] == spelt for rest in self._rest()):
            self._tell("", "", self.account if self._made and not self.tone else [])
            self._advance(spelt[0])
            return
        account = self._make(move)
        if spelt:
            self._tell("wrong", "That is allowed, but it is not the move here.", account)
            self._wait(_TAKE_BACK_MS, self._lay_tables)
        else:
            self._tell("wrong", "Not allowed.", account[-1:])

    def _make(self, move: Any) -> list[Any]:
        """Make or refuse the move on each table. Returns what the engine says of it."""
        account = []
        for table in self.tables:
            table.make(move)
            account.append(table.note if table.alert else table.describe(table.view().history[-1]))
            if table.game.over and not table.alert:
                account.append((table.game.ending,))
        return account

    def _play_the_rest(self) -> None:
        self._automatic = True
        self._tell("", "", [])
        if self.step._lines and self._rest()[0]:
            self._advance(self._rest()[0][0])
        else:
            self._finish()

    def _advance(self, move: str) -> None:
        # Turning a first card is worth telling only until there is a second.
        self.account = [said for said in self.account[-1:] if said[0] != "first"] + self._make(move)
        self._made += (move,)
        pause = max(table.take_delay() or 0 for table in self.tables)
        rest = self._rest()
        if () in rest:
            self._finish()
        elif self._automatic or self._table.game.turn != self.step._mover:
            self._wait(max(pause, _BETWEEN_MOVES_MS), lambda: self._advance(rest[0][0]))
            return
        if pause:
            self._wait(pause, lambda: None)

    def _finish(self) -> None:
        self.done = True
        question = self.step._question
        answer = question and question.answer
        if self._helped:
            self._tell(
                "shown", f"The answer is “{answer}”." if answer else "Like this.", self.account
            )
        elif not answer:
            self._tell("right", "That's it.", self.account)
        elif self.tried == [answer]:
            self._tell("right", "Right!", self.account)
        else:
            self._tell("wrong", f"Not quite: it is “{answer}”.", self.account)

    def _dressed(self, table: Any) -> Scene:
        step, game = self.step, table.game
        scene: Scene = copy(table.scene())
        if self.done or not self._by_keys:
            scene.cursor = None
        if not (game.over or table.showing):
            if self.done and len(self.tables) == 1:  # the table takes no more moves
                scene.status = ("This step is done.",) if self.tone else None
            elif table.seats[game.turn]:
                scene.status = "It is {0}'s turn.", table.names[game.turn]
        if step._open_hands and not scene.columns:
            scene.other_hand = in_order(game.view(1 - step._viewer).hand)
        if self.asking and step._viewer == step._mover:
            self._hide_the_answer(scene, game)
        if not (self.done or table.showing and self.tone == "wrong" or scene.dialog):
            scene.spotlight = targets_of(self._highlight(game), scene)
        return scene

    def _highlight(self, game: Any) -> list[str]:
        step = self.step
        if step._highlight is not None:
            gone = {*self._made, "top"} if self._made else ()
            return [name for name in step._highlight if name not in gone]
        if game.turn != step._viewer or step._predict == "move":
            return []
        reach = None if step._predict else 1
        return [move for rest in self._rest() for move in rest[:reach]]

    def _hide_the_answer(self, scene: Scene, game: Any) -> None:
        """The table counts points and marks the legal cards, which would spoil a question."""
        scene.status = ("Choose an answer.",)
        if scene.note and scene.note[0] == "will-cut":
            scene.note, scene.alert = None, False
        if not scene.columns:
            scene.marks = bytes(len(scene.faces))
            if self.step._predict == "points":
                scene.panels = [(name, turn, figures[:1]) for name, turn, figures in scene.panels]
        elif self.step._predict in ("pair", "lives", "turn", "result"):
            scene.faces = faces = list(scene.faces)
            for move in self.step._lines[0]:
                faces[int(move) - 1] = game.cards[int(move) - 1]
