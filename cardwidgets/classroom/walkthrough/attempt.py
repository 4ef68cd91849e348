"""A learner's go at one step: input in; scenes, feedback and "wake me in N ms" out."""

from collections.abc import Callable
from copy import deepcopy

from ...table.keyboard import Keyboard
from ...table.layout import in_order
from ...table.scene import HAND, PILE, Scene
from .stage import Message, Stage
from .step import Line, Step, play_line
from .tutor import Target

_BETWEEN_MOVES_MS = 900
_TAKE_BACK_MS = 1800


class Attempt:
    """`tone` is "right", "wrong", "shown" or "". `verdict`, `accounts` and `advice` go with it."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.done = not (step.lines or step.question)
        self.tone = self.verdict = self.advice = ""
        self.accounts: list[list[Message]] = [[] for _ in step.games]  # what each table saw happen
        self.tried: list[str] = []  # the question's choices so far
        self.made: Line = ()
        self.delay: int | None = None
        self._next: Callable[[], None] | None = None
        self._automatic = self._helped = self._has_cursor = False
        self._lay_tables()

    @property
    def busy(self) -> bool:
        """Whether the rest of the step is playing itself."""
        return self._automatic and not self.done

    @property
    def asking(self) -> bool:
        return bool(self.step.question) and not (self.done or self._automatic or self.made)

    @property
    def table(self) -> Stage:
        """The one that takes the learner's input."""
        return self.tables[-1]

    @property
    def steering(self) -> bool:
        """Whether the arrow keys are choosing a card or an answer."""
        return bool(self._has_cursor or self.table.dialog) and not (self.done or self._automatic)

    def point(self, target: Target) -> None:
        zone, index = self.table.scene().zone(target[0]), target[1]
        card = zone.faces[index] if zone and zone.kind == HAND and index < zone.count else None
        if not self._ready():
            return
        # The hand may just have changed, so go by the card.
        if found := self.table.scene().target_of(card) if card else target:
            self.table.point(found)

    def choose(self, index: int) -> None:
        self.table.choose(index)

    def key(self, key: str) -> None:
        if self.asking and key.isdecimal():
            self.answer(int(key) - 1)
        elif key == "escape" and not self.table.dialog:
            self._has_cursor = False
        elif self._ready():
            if key == "enter" and not (self.steering or self._keyboard.typed):
                self._has_cursor, self._keyboard.typing = True, False
            else:
                self._keyboard.press(key)

    def answer(self, index: int) -> None:
        question = self.step.question
        if not (question and self.asking and 0 <= index < len(question.choices)):
            return
        self._hurry()
        choice = question.choices[index]
        self.tried.append(choice)
        if question.answer:
            self._play_the_rest()
        elif refusal := self.step.refusals.get((choice,)):
            self.table.refuse(refusal.args)
            self._tell("wrong", "Not allowed.", [[refusal.args]])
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

    def _lay_tables(self) -> None:
        step = self.step
        games = [play_line(game, self.made)[0] for game in step.games]
        self.tables = [Stage(game, step.viewer, step.names, self._try) for game in games]
        self._keyboard = Keyboard(self.table)
        self._keyboard.typing = not self._has_cursor

    def _ready(self) -> bool:
        """Whether the learner may use the table now."""
        if self.done or self._automatic:
            return False
        if self.step.question and self.step.question.answer:
            self._tell("", "Make your prediction first: choose an answer.")
            return False
        self._hurry()
        return not self.done

    def _hurry(self) -> None:
        """Nobody should have to wait for a pause to end."""
        while self._next:
            self.wake()

    def _wait(self, ms: int, then: Callable[[], None]) -> None:
        self.delay, self._next = ms, then

    def _tell(
        self, tone: str, verdict: str, accounts: list[list[Message]] | None = None, advice: str = ""
    ) -> None:
        self.tone, self.verdict, self.advice = tone, verdict, advice
        self.accounts = accounts or [[] for _ in self.tables]

    def _rest(self) -> list[Line]:
        """What remains of each line that fits the moves so far."""
        count = len(self.made)
        return [line[count:] for line in self.step.lines if line[:count] == self.made]

    def _try(self, move: object) -> None:
        spelt = max(play_line(table.deal, (str(move),))[1] for table in self.tables)
        wanted = [rest[0] for rest in self._rest()]
        if spelt and spelt[0] in wanted:
            self._tell("", "", self.accounts if self.made and not self.tone else None)
            self._advance(spelt[0])
            return
        advice = self._why_worse(spelt[0], wanted) if spelt else ""
        accounts = [table.make(move) for table in self.tables]
        if spelt:
            everywhere = not any(table.alert for table in self.tables)
            verdict = "Allowed, but not the move here." if everywhere else "Not the move here."
            self._tell("wrong", verdict, accounts, advice)
            self._wait(_TAKE_BACK_MS, self._lay_tables)
        else:
            self._tell("wrong", "Not allowed.", accounts)

    def _why_worse(self, move: str, wanted: list[str]) -> str:
        step = self.step
        if step.question and not step.refusals:  # any legal move is a fair guess
            return ""
        reason = step.worse.get((*self.made, move))
        if not reason and len(self.tables) > 1:
            return f"Compare the two tables after **{wanted[0]}**."
        return reason or step.tutor.why_worse(self.table.deal, move, wanted)

    def _play_the_rest(self) -> None:
        self._automatic = True
        self._tell("", "")
        if self.step.lines and self._rest()[0]:
            self._advance(self._rest()[0][0])
        else:
            self._finish()

    def _advance(self, move: str) -> None:
        for table, account in zip(self.tables, self.accounts):
            history = table.deal.history
            # A card turned where it lies is worth telling of only until another is turned.
            turned = history and any(moved.place is not None for moved in table.view().transfers)
            account[:] = ([] if turned else account[-1:]) + table.make(move)
        self.made += (move,)
        pause = max(table.take_delay() or 0 for table in self.tables)
        rest = self._rest()
        if () in rest:
            self._finish()
        elif self._automatic or self.table.deal.turn != self.step.mover:
            self._wait(max(pause, _BETWEEN_MOVES_MS), lambda: self._advance(rest[0][0]))
            return
        if pause:
            self._wait(pause, lambda: None)

    def _finish(self) -> None:
        self.done = True
        answer = self.step.question and self.step.question.answer
        if self._helped:
            verdict = f"The answer is “{answer}”." if answer else "Like this."
            self._tell("shown", verdict, self.accounts)
        elif not answer:
            self._tell("right", "That's it.", self.accounts)
        elif self.tried == [answer]:
            self._tell("right", "Right!", self.accounts)
        else:
            self._tell("wrong", f"Not quite: it is “{answer}”.", self.accounts)

    def _dressed(self, table: Stage) -> Scene:
        step, game = self.step, table.deal
        scene = deepcopy(self._keyboard.scene() if table is self.table else table.scene())
        if not self.steering:
            scene.cursor = None
        if not (game.over or table.looking):
            if self.done and len(self.tables) == 1:  # the table takes no more moves
                scene.status = ("This step is done.",) if self.tone else None
            elif game.turn != step.viewer:
                scene.status = "It is {0}'s turn.", step.names[game.turn]
        for zone in scene.zones if step.open_hands else ():
            if zone.seat is not None:
                zone.faces = in_order(list(game.hands[zone.seat]))
        if self.asking and step.viewer == step.mover:
            scene.status = ("Choose an answer.",)
            step.tutor.set_question(
                scene, game, step.predict or "", step.lines and step.lines[0] or ()
            )
        if not (self.done or table.looking and self.tone == "wrong" or scene.dialog):
            targets = {step.tutor.target_of(name, scene) for name in self._highlight(table)}
            scene.spotlight = sorted(filter(None, targets))
        return scene

    def _highlight(self, table: Stage) -> list[str]:
        step = self.step
        if step.highlight is not None:
            # Once play starts, another card is on top of any face-up pile.
            covered = [z.name for z in table.scene().zones if z.kind == PILE and any(z.faces)]
            gone = {*self.made, *covered} if self.made else set()
            return [name for name in step.highlight if step.tutor.zones.get(name, name) not in gone]
        if table.deal.turn != step.viewer or step.predict == "move":
            return []
        reach = None if step.predict else 1
        return [move for rest in self._rest() for move in rest[:reach]]
