"""A learner's attempt at one step. It takes their presses, and gives scenes and feedback."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, NamedTuple

from ...engine.events import Transfer
from ...engine.game import Game
from ...engine.playable import IllegalMove
from ...engine.seating import Seating
from ...engine.words import message_for
from ...table.chair import Update
from ...table.keyboard import KeyboardChair
from ...table.layout import in_order
from ...table.scene import GRID, HAND, PILE, Scene
from ...table.table import LOOKING, Table
from .step import Line, Step, play_line
from .tutor import Target

Message = tuple[Any, ...] | str

_BETWEEN_MOVES_MS = 900
_TAKE_BACK_MS = 1800


class Try(NamedTuple):
    """A learner's answer: one of a question's choices, or their moves."""

    answer: str
    right: bool
    why_not: str = ""


class Attempt:
    """The feedback is a `verdict`, `accounts` of what happened, and `advice`.

    Its `tone` is "right", "wrong", "shown" or "". No computer sits at its tables, so only the
    step's own moves are made. `now` is the time at which a press began.
    """

    def __init__(self, step: Step) -> None:
        self.step = step
        self.done = not step.has_task
        self.tone = self.verdict = self.advice = ""
        self.accounts: list[list[Message]] = [[] for _ in step.games]  # what each table saw happen
        self.tried: list[str] = []  # the question's choices so far
        self.tries: list[Try] = []  # for a room to count, and then to clear
        self.made: Line = ()
        self.delay: int | None = None
        self._next: Callable[[], None] | None = None
        self._given: Try | None = None  # to `conclude`
        # Whether cards in a grid show their numbers, because the guide names them so.
        self._numbered = bool(step.refusals) or step.predict == "move"
        self._automatic = self._helped = self._has_cursor = False
        self.transfers: list[Transfer] = []  # for the screen to move, and then to clear
        self.sounds: list[tuple[float, int]] = []
        self._now: float = 0
        self._lay_tables()

    @property
    def busy(self) -> bool:
        """Whether the rest of the step is playing itself."""
        return self._automatic and not self.done

    @property
    def asking(self) -> bool:
        return bool(self.step.question) and not (self.done or self._automatic or self.made)

    @property
    def chair(self) -> KeyboardChair:
        """The chair that takes the learner's presses."""
        return self.chairs[-1]

    @property
    def steering(self) -> bool:
        """Whether the arrow keys are choosing a card or an answer."""
        return bool(self._has_cursor or self.chair.dialog) and not (self.done or self._automatic)

    def point(self, now: float, target: Target) -> None:
        self._now = now
        zone, index = self.chair.scene().zone(target[0]), target[1]
        card = zone.faces[index] if zone and zone.kind == HAND and index < zone.count else None
        if not self._ready():
            return
        # The hand may just have changed, so find the same card in it again.
        if found := self.chair.scene().target_of(card) if card else target:
            self._collect(self.chair.press(now, "point", found))

    def choose(self, now: float, index: int) -> None:
        self._now = now
        self._collect(self.chair.press(now, "choose", index))

    def key(self, now: float, key: str) -> None:
        self._now = now
        if self.asking and key.isdecimal():
            self.answer(int(key) - 1)
        elif key == "escape" and not self.chair.dialog:
            self._has_cursor = False
        elif key not in ("h", "u") and self._ready():  # a step has no hints and no undo
            if key == "enter" and not (self.steering or self.chair.typed):
                self._has_cursor, self.chair.typing = True, False
            else:
                self._collect(self.chair.key(now, key))

    def answer(self, index: int) -> None:
        question = self.step.question
        if not (question and self.asking and 0 <= index < len(question.choices)):
            return
        self._hurry()
        choice = question.choices[index]
        self.tried.append(choice)
        if question.answer:
            if self._take(Try(choice, choice == question.answer)):
                self._play_the_rest()
        elif refusal := self.step.refusals.get((choice,)):
            if self._take(Try(choice, False, str(refusal))):
                self.chair.sight.refuse(refusal.message)
                self._follow(self.chair)
                self._tell("wrong", "Not allowed.", [[refusal.message]])
        else:
            self._try(choice)

    def show_me(self) -> None:
        """Play the rest of the step. If it is already playing, skip to its end."""
        if self.busy:
            self.skip_to_end()
        elif not self.done:
            self._hurry()
            self._helped = True
            self._lay_tables()
            self._play_the_rest()

    def skip_to_end(self) -> None:
        while self._next and not self.done:
            self.wake()

    def conclude(self, given: Try | None) -> None:
        """Play the step, and then say how an answer that was given earlier did."""
        self._given, self._helped, self._numbered = given, not given, True
        self.tried = [given.answer] if given else []
        self._play_the_rest()

    def wake(self) -> None:
        action, self._next, self.delay = self._next, None, None
        for chair in self.chairs:
            chair.table.end_look()
            self._follow(chair)
        if action:
            action()

    def scenes(self) -> list[Scene]:
        return [self._dressed(chair) for chair in self.chairs]

    def _lay_tables(self) -> None:
        self.chairs = [self._sit_at(play_line(game, self.made)[0]) for game in self.step.games]
        self.chair.typing = not self._has_cursor

    def _sit_at(self, game: Game) -> KeyboardChair:
        table = Table(game, Seating(list(self.step.names), [None] * game.players))
        table.slow = True
        chair = KeyboardChair(table, [self.step.viewer])
        chair.on_move = self._try
        chair.tick(self._now)  # a step starts with the cards already dealt
        return chair

    def _follow(self, chair: KeyboardChair) -> None:
        update = chair.tick(self._now)
        if chair is self.chair:
            self._collect(update)

    def _collect(self, update: Update) -> None:
        self.transfers += update.transfers
        self.sounds = update.sounds or self.sounds

    def _make(self, chair: KeyboardChair, move: object) -> list[Message]:
        """Make or refuse a move, for whoever is to move. Returns what the engine says of it."""
        table = chair.table
        try:
            table.play(table.current.turn, move)
        except IllegalMove as refusal:
            chair.sight.refuse(refusal.message)
            return [refusal.message]
        finally:
            self._follow(chair)
        said = [message for _, message in chair.sight.log(1)]
        return [*said, message_for(str(table.current.ending))] if table.current.over else said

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
        """End any pause now, so that the learner does not have to wait."""
        while self._next:
            self.wake()

    def _wait(self, ms: int, then: Callable[[], None]) -> None:
        self.delay, self._next = ms, then

    def _tell(
        self, tone: str, verdict: str, accounts: list[list[Message]] | None = None, advice: str = ""
    ) -> None:
        self.tone, self.verdict, self.advice = tone, verdict, advice
        self.accounts = accounts or [[] for _ in self.chairs]

    def _rest(self) -> list[Line]:
        """The moves still to come in each expected line that starts with the moves so far."""
        count = len(self.made)
        return [line[count:] for line in self.step.lines if line[:count] == self.made]

    def _take(self, given: Try) -> bool:
        """Returns whether the learner may see at once how it went."""
        self.tries.append(given)
        return True

    def _try(self, move: object) -> None:
        outcomes = [play_line(chair.table.current, (str(move),)) for chair in self.chairs]
        spelt, refusal = max(made for _, made, _ in outcomes), outcomes[-1][2]
        wanted = [rest[0] for rest in self._rest()]
        answer = self.step.own_moves(self.made + (spelt or (str(move),)))
        if spelt and spelt[0] in wanted:
            more_to_make = answer not in self.step.right_answers()
            if more_to_make or self._take(Try(answer, True)):
                self._tell("", "", self.accounts if self.made and not self.tone else None)
                self._advance(spelt[0])
            return
        advice = self._why_worse(spelt[0], wanted) if spelt else ""
        if not self._take(Try(answer, False, advice if spelt else str(refusal))):
            return
        accounts = [self._make(chair, move) for chair in self.chairs]
        if spelt:
            everywhere = not any(chair.sight.alert for chair in self.chairs)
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
        if not reason and len(self.chairs) > 1:
            return f"Try **{wanted[0]}** instead, and compare the two tables."
        return reason or step.tutor.why_worse(self.chair.table.current, move, wanted)

    def _play_the_rest(self) -> None:
        self._automatic = True
        self._tell("", "")
        if self.step.lines and self._rest()[0]:
            self._advance(self._rest()[0][0])
        else:
            self._finish()

    def _advance(self, move: str) -> None:
        for chair, account in zip(self.chairs, self.accounts):
            # In a memory game, tell only of the last card turned. Otherwise tell of two moves.
            turned = any(moved.place is not None for moved in chair.sight.view().transfers)
            account[:] = ([] if turned else account[-1:]) + self._make(chair, move)
        self.made += (move,)
        looks_end = [chair.table.wake_at(self._now) or self._now for chair in self.chairs]
        pause = round(max(looks_end) - self._now)
        rest = self._rest()
        if () in rest:
            self._finish()
        elif self._automatic or self.chair.table.current.turn != self.step.mover:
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
        elif (given := self._given) and not (given.right or answer):
            advice = f"You chose {given.answer}. {given.why_not}"
            verdict = f"The answer is “{self.step.right_answers()[0]}”."
            self._tell("wrong", f"Not quite. {verdict}", self.accounts, advice)
        elif not answer:
            self._tell("right", "That's it.", self.accounts)
        elif self.tried == [answer]:
            self._tell("right", "Right!", self.accounts)
        else:
            self._tell("wrong", f"Not quite. The answer is “{answer}”.", self.accounts)

    def _dressed(self, chair: KeyboardChair) -> Scene:
        step, game, looking = self.step, chair.table.current, chair.table.phase == LOOKING
        scene = deepcopy(chair.scene())
        if game.over:
            scene.dialog = None  # the guide tells the result
        if not self.steering:
            scene.cursor = None
        if not (game.over or looking):
            if self.done and len(self.chairs) == 1:  # the table takes no more moves
                scene.status = "This step is done." if self.tone else None
            elif game.turn != step.viewer:
                scene.status = f"It is {step.names[game.turn]}'s turn."
        if self._next == self._lay_tables and not looking:
            scene.status = "That move will be taken back."
        for zone in scene.zones:
            if step.open_hands and zone.seat is not None:
                zone.faces = in_order(list(game.hands[zone.seat]))
            if zone.kind == GRID and self._numbered:
                zone.numbered = True
        if self.asking and step.viewer == step.mover:
            scene.status = "Choose an answer."
            about = step.lines[0] if step.lines and step.predict else ()
            step.tutor.set_question(scene, game, step.predict or "", about)
        if not (self.done or looking and self.tone == "wrong" or scene.dialog):
            targets = {step.tutor.target_of(name, scene) for name in self._highlight(chair)}
            scene.spotlight = sorted(filter(None, targets))
        return scene

    def _highlight(self, chair: KeyboardChair) -> list[str]:
        step = self.step
        if step.highlight is not None:
            # After a move, a face-up pile has a new top card, so stop marking it.
            covered = [z.name for z in chair.scene().zones if z.kind == PILE and any(z.faces)]
            gone = {*self.made, *covered} if self.made else set()
            return [name for name in step.highlight if step.tutor.zones.get(name, name) not in gone]
        if chair.table.current.turn != step.viewer or step.predict == "move":
            return []
        if step.question and not step.predict:  # the move may be the teacher's own answer
            return []
        reach = None if step.predict else 1
        return [move for rest in self._rest() for move in rest[:reach]]
