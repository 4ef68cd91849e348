"""The flow of play: whose turn it is, who may look, and what follows each move."""

from ..engine.game import Game
from ..engine.playable import IllegalMove
from ..engine.register import GAMES
from ..engine.view import latest
from . import dialogs
from .computers import thoughts_of
from .layout import layout_for
from .staging import Stage, deal_transfers, turned_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..engine.playable import Move, Playable
    from ..engine.seating import Seating
    from ..engine.words import Message
    from .computers import Thoughts
    from .scene import Choice
    from .sitting import OwnPlayers

THINKING_MS = 700
LAST_LOOK_MS = 2000
_MOVES_A_SKIP = 25  # between chances for a screen to draw

_DEAL = [(392.0, 30), (0.0, 30)] * 3
_WIN = [(523.0, 110), (659.0, 110), (784.0, 110), (1047.0, 260)]
_LOSS = [(392.0, 160), (330.0, 160), (262.0, 320)]


class Flow(Stage):
    """A game or a match in play. `Table` adds what people can do to it."""

    game: "Playable"  # a Game, or else the same as `match`
    fault: "BaseException | None"  # what a computer player or the rules last raised
    _next: "Callable[[], object] | None"  # what follows the pause

    def __init__(
        self, game: "Playable", seating: "Seating", own_players: "OwnPlayers | None" = None
    ) -> None:
        super().__init__(layout_for(game.name))
        self.own_players = own_players or {}
        box = GAMES.find(game.name)
        self.adviser = box.adviser if box else "random"

        # A screen may set these.
        self.slow = False  # a longer look at mismatches
        self.thinking_ms = THINKING_MS
        self.extras: Sequence[Choice] = ()  # its own choices for the scores: see `take_request`
        self.begin(game, seating)

    def waiting(self) -> bool:
        """Whether a person may move now."""
        return not (self._next or self.dialog or self.deal.over or self._computer_to_move())

    # Time

    def pause(self, ms: int, then: "Callable[[], object]") -> None:
        self._next, self._delay = then, ms

    def wake(self) -> None:
        self.catch_up()
        if self.dialog:
            self.dialog.ready, self._scene = True, None
        elif self._next:
            step, self._next = self._next, None
            step()

    def catch_up(self) -> None:
        """Notice moves that someone's code has made."""
        if self._move_count != len(self.game.history):
            self.settle(None)

    # From the deal to the result

    def begin(self, game: "Playable", seating: "Seating") -> None:
        self.game, self.seating = game, seating
        self.match = None if isinstance(game, Game) else game  # type: ignore[assignment]
        self.viewer = (seating.people or [0])[0]
        self.cursor = None
        self._announced = game.turn  # whose turn the last sounds were for
        self.settle(None)
        if not game.history:
            self._show_dealing()

    def settle(self, note: "Message | None") -> None:
        """Drop whatever was in progress, and start from the game as it stands."""
        deal = self.match.game if self.match else self.game
        assert isinstance(deal, Game)
        self.deal = deal
        self.dialog = self._next = self._delay = self.fault = None
        self.looking = self.skipping = False
        self.covered = self._hands_are_secret()
        self._move_count = len(self.game.history)
        self._transfers = []
        self.changed()
        self.tell(note)
        self.carry_on()

    def next_deal(self) -> None:
        self.settle(None)
        self._show_dealing()

    def _show_dealing(self) -> None:
        self._transfers, self._sounds = deal_transfers(self.scene()), _DEAL[:]

    def carry_on(self) -> None:
        """Go on to whatever comes next."""
        if self.looking:
            before, self.looking, self._scene = self.scene(), False, None
            self._transfers = turned_back(before, self.scene())
        self._scene = None
        turn = self.game.turn
        if self.deal.over:
            self.pause(LAST_LOOK_MS, self.show_scores)
            return
        if not self.deal.moves():
            self._fail(RuntimeError("the game is not over, but it lists no legal move"), False)
            return
        if turn != self._announced:
            self._announced = turn
            self._sounds += self.layout.turn_sounds(turn)

        if self._computer_to_move():
            self.pause(self.thinking_ms, self._think)
        elif self._hands_are_secret() and (self.covered or turn != self.viewer):
            self.cover()
            self.ask(dialogs.hand_over(self.seating.names[turn]))
        else:
            self.look_as(turn)

    def cover(self) -> None:
        """Hide every hand, and any words that name a card in one."""
        self.covered = True
        self.changed()
        if self.note and self.note != ("undone",):
            self.tell(self.log(1)[0][1] if self.deal.history else None)

    def look_as(self, seat: int) -> None:
        if self.covered or seat != self.viewer:
            if self.covered:
                self.cursor = None
            self.viewer, self.covered = seat, False
            self.changed()

    def _hands_are_secret(self) -> bool:
        people = [seat for seat in self.seating.people if seat in self.deal.seats]
        return len(people) > 1 and any(self.deal.hands)

    def show_scores(self) -> None:
        """The scores so far, the score sheet between deals, or the result."""
        deal, match = self.deal, self.match
        if deal.over:
            self._next, self.looking = None, False
        dialog = dialogs.scores(self.layout, deal, self.seating, self.view(), self.game.over)
        if match:
            from .matches import add_sheet, score_sheet

            if deal.over and not match.over:
                self.ask(score_sheet(self.layout, deal, match, self.seating))
                return
            add_sheet(dialog, self.layout, deal, match, self.seating)
        if self.seating.undos:
            dialog.lines.append(("used-undo",))
        if self.seating.hints:
            dialog.lines.append(("used-hint",))
        dialog.choices += self.extras
        self.ask(dialog, settling=self.game.over)

    # Moves

    def play(self, move: "Move") -> None:
        """A person's move."""
        if self._made(move):
            self._moved()

    def _made(self, move: "Move") -> bool:
        """If the move cannot be made, the table says why."""
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            if self._computer_to_move():
                self._fail(refusal, True)
            else:
                self.refuse(refusal.args)
        except MemoryError:  # that is no mistake in the rules
            raise
        except Exception as error:  # someone's own rules may stop halfway, so go back to before
            self.game.replay(self.game.played[: self._move_count])
            self.settle(None)
            self._fail(error, False)
        else:
            return True
        return False

    def _moved(self) -> None:
        self._move_count = len(self.game.history)
        self.changed()
        view = self.view()
        event = latest(view, 1)[0]
        self.tell(self.layout.describe(view, event, self.seating.names))
        self._sounds = self.layout.sounds(event)
        self._transfers = self._transfers[-2:] if self._turning_back() else []
        self._transfers += self.deal.transfers(-1 if self.covered else self.viewer)
        if event.drawn and event.player == self.viewer and not self.covered:
            self.fresh = view.hand[-event.drawn :]
            self.note = "got", self.note, self.fresh
        if self.deal.over:
            self._sounds += [(0, 150)] + (_WIN if self._people_won() else _LOSS)

        look_ms = self.layout.look_ms(event) * (3 if self.slow else 1)
        self.looking = look_ms > 0
        if not look_ms and self._passing_screen():  # they need a moment to see what happened
            look_ms = 1500 if self.fresh else 600
        if look_ms:
            self.pause(look_ms, self.carry_on)
        else:
            self.carry_on()
        if self.fresh:
            self.cursor = self.scene().target_of(self.fresh[0])

    def _turning_back(self) -> bool:
        """Whether the screen has yet to show cards that a brisk move has just turned back."""
        return all([moved.source == moved.target and not moved.card for moved in self._transfers])

    def _people_won(self) -> bool:
        winner = self.game.winner if self.game.over else self.deal.winner
        return winner is not None and not self.seating.computers[winner]

    def _passing_screen(self) -> bool:
        other = not (self.deal.over or self._computer_to_move() or self.game.turn == self.viewer)
        return other and not self.covered and self._hands_are_secret()

    # The computer's moves

    def _think(self, thoughts: "Thoughts | None" = None) -> None:
        """One slice of thought. When skipping, a good many moves."""
        for _ in range(_MOVES_A_SKIP if self.skipping else 1):
            thoughts = thoughts or thoughts_of(
                self.game, self.seating, self.own_players, self.adviser
            )
            try:
                advice = next(thoughts)
            except (Exception, SystemExit) as error:  # a student's player may do anything
                self._fail(error, True)
                return
            if not advice:
                break
            if not self._made(advice[0]):
                return
            thoughts = None
            if not self.skipping:
                self._moved()
                return
            if self.game.over:
                self.settle(None)
                self.show_scores()
                return
            self.skip()
        self.pause(1, lambda: self._think(thoughts))

    def skip(self) -> None:
        """With only computers left, play on without pauses."""
        self.settle(None)
        self.skipping = True
        self.pause(1, self._think)

    def _fail(self, error: BaseException, by_player: bool) -> None:
        self.fault, self._next = error, None
        self.ask(dialogs.fault(self.seating.names[self.game.turn], error, by_player))
