"""Playing all the games of one deal, and calling the fouls."""

from collections import Counter, deque
from collections.abc import Callable, Generator
from itertools import chain, permutations
from typing import NamedTuple

from ...engine.game import Game
from ...engine.match import Match
from ...engine.playable import IllegalMove, Playable
from ...engine.register import GAMES
from ...engine.shuffling import scramble, shuffled
from ...table.players import Player, bot
from ..answers import Answer, ask
from ..coaching import measure_of
from ..dice import borrowed_dice, seed_dice
from ..league.files import NoPlayer, PlayerFile
from ..league.runners import MOST_PROCESSES, Runner
from ..measures import result_of
from ..report import shorten
from ..time_limit import TimeLimit
from .entries import Dealer, Players
from .forfeits import Forfeit, forfeit

STRIKES = 3  # games in a row that a player never ends, before we stop waiting for it
WITHDRAWN = f"It was withdrawn after it failed to end {STRIKES} games in a row."
LINES_SHOWN = 20  # of those that one file prints
_GROUP = MOST_PROCESSES // 3  # so that two groups' processes can all be running
_RING = 7_654_321  # a key for `shuffled` that no game's own shuffle uses
_NO_LIMIT = TimeLimit(None)


class Outcome(NamedTuple):
    """One game. Each tuple has an entry for each seat."""

    names: tuple[str, ...]
    results: tuple[str, ...]
    values: tuple[float | None, ...]
    forfeits: tuple[Forfeit, ...]
    record: str
    moves: int
    finished: bool


class Referee:
    def __init__(
        self,
        dealer: Dealer,
        players: Players,
        example: Playable,
        move_seconds: float | None,
        runner: Runner,
    ) -> None:
        self.dealer = dealer
        self.players = players
        self.runner = runner
        self.files = {name for name, player in players.items() if isinstance(player, PlayerFile)}
        self.lines_printed: Counter[str] = Counter()
        self.game_name, self.seats = example.name, example.players
        self.games_a_deal = len(self.seatings(1))
        self.limit = TimeLimit(move_seconds)
        self.strikes = dict.fromkeys(players, 0)  # all that one deal passes on to the next

    def seatings(self, deal: int) -> list[tuple[str, ...]]:
        """With three seats or more, the players stand in a ring, and each in turn leads a table.

        The ring is shuffled for each deal, because it matters whom a player sits after.
        """
        if self.seats <= 2:
            names = list(self.players)
            tables = sorted(permutations(range(len(names)), self.seats), key=_order_of_play)
            return [tuple(names[number] for number in table) for table in tables]
        ring = shuffled(self.players, deal, _RING)
        return [tuple((ring[at:] + ring)[: self.seats]) for at in range(len(ring))]

    def play_deal(self, deal: int, on_game: Callable[[], object] = lambda: None) -> list[Outcome]:
        return self.play_games(deal, self.seatings(deal), on_game)

    def play_games(
        self, deal: int, seatings: list[tuple[str, ...]], on_game: Callable[[], object]
    ) -> list[Outcome]:
        """Games may overlap, but each player has one at a time, in the order of `seatings`."""
        outcomes: dict[int, Outcome] = {}
        waiting = deque(enumerate(seatings))
        under_way: dict[int, Generator[None, None, Outcome]] = {}
        with borrowed_dice(), self.limit.watching():
            while waiting or under_way:
                while waiting and self._can_start(waiting[0][1], [seatings[n] for n in under_way]):
                    number, names = waiting.popleft()
                    under_way[number] = self._play(deal, names)
                for number, game in list(under_way.items()):
                    try:
                        next(game)
                    except StopIteration as end:
                        outcomes[number] = end.value
                        del under_way[number]
                        on_game()
        return [outcomes[number] for number in sorted(outcomes)]

    def _can_start(self, names: tuple[str, ...], under_way: list[tuple[str, ...]]) -> bool:
        """Only games between files overlap. Other players share this Python's dice."""
        if not 0 < len(under_way) < self.runner.tables:
            return not under_way
        seated = list(chain(names, *under_way))
        return len(self.files.intersection(seated)) == len(seated)

    def _play(self, deal: int, names: tuple[str, ...]) -> Generator[None, None, Outcome]:
        """One game. It pauses whenever a file's process is thinking.

        While two players are left in, a stand-in finishes for any who forfeits.
        """
        if not self.files.issuperset(names):
            seed_dice(deal)
        game = self.dealer(deal=deal)
        before = {name: self.strikes[name] for name in names}
        forfeits = {
            seat: forfeit(name, game, seat, WITHDRAWN)
            for seat, name in enumerate(names)
            if before[name] >= STRIKES
        }
        while not (game.over or (forfeits and len(names) - len(forfeits) < 2)):
            seat = game.turn
            if seat in forfeits:
                box = GAMES.find(game.name)
                game.play(bot(box.adviser if box else "random")(game.view()))
                continue
            answer = yield from self._ask(game, names[seat])
            if foul := self._move(game, names[seat], answer):
                forfeits[seat] = foul

        # A game with a limit of its own also says who wins there.
        if game.ending == "move-limit" and game.move_limit in (Game.move_limit, Match.move_limit):
            reason = f"It had not ended the game after {game.move_limit:,} moves."
            forfeits = {seat: forfeit(name, game, seat, reason) for seat, name in enumerate(names)}
            if len(names) == 1:
                self.strikes[names[0]] += 1
        for seat, name in enumerate(names):
            played_its_part = game.over or seat in forfeits
            if played_its_part and self.strikes[name] == before[name] < STRIKES:
                self.strikes[name] = 0
        return _outcome(game, names, forfeits)

    def _move(self, game: Playable, name: str, answer: Answer) -> Forfeit | None:
        seat = game.turn
        self._show(name, answer.printed)
        self.strikes[name] += answer.stopped
        if answer.fault:
            return forfeit(name, game, seat, answer.fault, answer.traceback)
        try:
            game.play(answer.move)
        except IllegalMove as error:
            reason = f"It made an illegal move. {error}"
            if answer.move is None:
                reason = "It returned None, which is not a move. Is a `return` missing?"
            return forfeit(name, game, seat, reason)
        return None

    def _ask(self, game: Playable, name: str) -> Generator[None, None, Answer]:
        player, view = self.players[name], game.view()
        if not isinstance(player, PlayerFile):
            return ask(player, view, _NO_LIMIT if _is_ours(player) else self.limit)
        try:
            self.runner.load(player)
        except NoPlayer as error:
            return Answer(None, f"Its file could not be run again. {error}", stopped=True)
        seed = scramble(game.deal, game.move_number)
        wait = self.runner.ask(player, view, seed, self.limit.seconds)
        yield
        return wait()

    def _show(self, name: str, printed: str) -> None:
        for line in printed.splitlines():
            self.lines_printed[name] += 1
            if self.lines_printed[name] <= LINES_SHOWN:
                print(f"{shorten(name)} printed: {shorten(line, 200)}")
            elif self.lines_printed[name] == LINES_SHOWN + 1:
                print(f"The rest of what {shorten(name)} prints is not shown.")


def _is_ours(player: object) -> bool:
    """The opponents that someone's own game brings are their code, in a Player of ours."""
    home = type(player).__module__
    return isinstance(player, Player) and home.startswith("cardwidgets.") and ".own." not in home


def _order_of_play(table: tuple[int, ...]) -> tuple[list[int], bool, int]:
    """Group meets group, so that a large league seldom has to start a file again.

    Two pairs whose numbers have the same sum share no player, so they can play at the same time.
    """
    return sorted(number // _GROUP for number in table), table[0] > table[-1], sum(table)


def _outcome(game: Playable, names: tuple[str, ...], forfeits: dict[int, Forfeit]) -> Outcome:
    measure = measure_of(game)

    def judged(seat: int) -> tuple[str, float | None]:
        if seat in forfeits:
            return "lost", measure.forfeit
        return (
            (result_of(game, seat), measure.of(game, seat)) if game.over else ("won", measure.most)
        )

    results, values = zip(*map(judged, range(len(names))))
    fouls = tuple(forfeits.values())
    return Outcome(names, results, values, fouls, game.record(), game.move_number, game.over)
