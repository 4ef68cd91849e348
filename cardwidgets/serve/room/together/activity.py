"""Shared tables as the teacher sees them: the bracket, what can be done to it, and the results."""

from functools import partial
from urllib.parse import parse_qs

from cardwidgets.analysis.csv_text import write_csv
from cardwidgets.analysis.measures import result_of
from cardwidgets.analysis.report import counted
from cardwidgets.classroom.results.standings import title_of
from cardwidgets.engine.words import say
from cardwidgets.table.cast import names_at
from cardwidgets.table.shared import SharedTable
from cardwidgets.table.table import FAULT

from ...choice import Choice
from ...visits import Visit, Visits
from ..activity import Activity, Given
from ..lesson import Lesson
from ..store import Removal, Student
from .class_table import ClassTable
from .hall import Hall
from .lobby import Party
from .rows import FOR_FUN
from .visits import SeatVisit, TableVisit

Card = dict[str, object]  # a table on the teacher's page
_COLUMNS = "name,round,table,seat,result,went_through,moves_by_computer,game,deal,record".split(",")


class SharedTables(Activity):
    page = "together.html"

    def __init__(self, lesson: Lesson, visits: Visits, choice: Choice) -> None:
        super().__init__(lesson, visits, choice)
        self.hall = Hall(lesson, choice.seconds_allowed())
        self.hall.tell_everybody()  # so that the computers carry on after a restart

    def close(self) -> None:
        self.hall.close()

    def visit_for(self, student: Student, query: str) -> Visit:
        return SeatVisit(self.hall, student.mark, query, self.choice.seconds_allowed())

    def teachers_visit(self, query: str) -> Visit:
        table = self._numbered(parse_qs(query).get("table", [""])[0])
        return TableVisit(self.hall, table, query, self.choice.seconds_allowed())

    def tell_students(self) -> None:
        self.hall.note_names()
        self.hall.tell_everybody()

    def _numbered(self, number: str) -> ClassTable | None:
        return next((each for each in self.hall.tables if str(each.row.number) == number), None)

    # The page. It may be on the projector, so it has no hand and no deal number.

    async def state(self) -> dict[str, object]:
        hall = self.hall
        waiting = hall.lobby.parties
        return {
            "rounds": [self._cards(round) for round in range(1, hall.round + 1)],
            "friendlies": self._cards(FOR_FUN),
            "champions": [hall.names[mark] for mark in hall.champions()],
            "removed": [{"id": each.id, "name": each.name} for each in self.lesson.removals()],
            "tools": {
                "round": hall.round,
                "held": hall.lobby.held,
                "waiting": sum(bool(mark) for party in waiting for mark in party.marks),
                "running": sum(not each.over for each in hall.of_round(hall.round)),
                "next": hall.may_go_on(),
            },
            "file": self.lesson.file.name,
        }

    def _cards(self, round: int) -> list[Card]:
        tables = [each for each in self.hall.of_round(round) if round or not each.over]
        waiting = [party for party in self.hall.lobby.parties if party.round == round]
        return [*map(self._started, tables), *map(self._waiting, waiting)]

    def _waiting(self, party: Party) -> Card:
        seats = [self._person(mark) if mark else {"label": "Free seat"} for mark in party.marks]
        return {"title": self.hall.title(party), "progress": "Waiting", "seats": seats}

    def _person(self, mark: str) -> dict[str, object]:
        hall = self.hall
        detail = "removed" if mark in hall.removed else "" if mark in hall.present else "away"
        return {"mark": mark, "label": hall.names[mark], "detail": detail}

    def _started(self, at: ClassTable) -> Card:
        figures: dict[int, str] = {}
        if not (at.over or at.stopped):
            at.act(lambda table: figures.update(_figures(table)))
        table, seats = at.table, []
        for seat, (mark, name) in enumerate(zip(at.marks, names_at(table.seating))):
            about: dict[str, object] = self._person(mark) if mark else {"label": name}
            if at.over:
                won = seat in table.game.winners
                about["detail"] = "★" if won else "✓" * (seat in at.best)
                about["kind"] = "through" if seat in at.best else "out"
            elif seat in table.played_for:
                about |= {"detail": "computer", "playedFor": True}
            elif table.overdue and seat == table.current.turn:
                about |= {"detail": about.get("detail") or "not moving", "kind": "late"}
            else:
                about["detail"] = about.get("detail") or figures.get(seat, "")
            seats.append(about)
        stuck = at.stopped or table.phase == FAULT
        return {
            "number": at.row.number,
            "title": self.hall.title(at),
            "progress": "Stopped" if stuck else _progress(table),
            "over": at.over,
            "stuck": stuck,
            "seats": seats,
        }

    # Deeds

    def do(self, deed: str, given: Given) -> bool:
        hall, mark = self.hall, given("mark")
        if deed == "start":
            hall.start(hall.lobby.parties)
        elif deed == "next":
            if given("round") == str(hall.round):  # or else it was pressed twice
                hall.next_round()
        elif deed in ("hold", "shuffle", "swap", "move", "remove"):
            self._change_lobby(deed, mark, given)
        elif deed == "put-back":
            if removal := self.lesson.store.first(Removal, id=given("id")):
                self.lesson.put_back(removal)
                hall.note_names()
                hall.seat_newcomers()
        elif deed in ("play-for", "give-back"):
            if (at := hall.table_of(self.student(mark).mark)) and not at.over:
                change = SharedTable.play_for if deed == "play-for" else SharedTable.give_back
                at.act(partial(change, seat=at.marks.index(mark)))
        elif deed == "finish":
            chosen = self._numbered(given("table"))
            for each in hall.running():
                if each is chosen or str(each.row.round) == given("round"):
                    each.stopped = False
                    each.act(SharedTable.finish_by_computer)
        elif deed == "deal-again":
            at = self._numbered(given("table"))
            if at and (at.stopped or at.table.phase == FAULT):
                hall.deal_again(at)
        else:
            return False
        return True

    def _change_lobby(self, deed: str, mark: str, given: Given) -> None:
        with self.hall.changing() as lobby:
            if deed == "hold":
                lobby.held = given("held") == "true"
            elif deed == "shuffle":
                lobby.shuffle()
            elif deed == "swap":
                lobby.swap(mark, given("other"))
            elif deed == "move":
                lobby.move(mark, given("other"))
            else:
                self.lesson.remove_student(self.student(mark))
                lobby.drop(mark)

    async def csv(self) -> str:
        """A row for each student in each game. Seats count from 0, as in a record."""
        rows: list[list[object]] = []
        for at in self.hall.tables:
            table, game, round = at.table, at.game, at.row.round
            place, title = [round or "for fun", self.hall.title(at)], title_of(game)
            told = [game.deal, table.kept()] if at.over and not table.deal_is_secret else ["", ""]
            for seat in table.seating.people:
                result = result_of(game, seat) if at.over else "unfinished"
                through = ("yes" if seat in at.best else "no") if at.over and round else ""
                outcome = [result, through, table.computer_moves[seat]]
                rows.append([table.seating.names[seat], *place, seat, *outcome, title, *told])
        return str(write_csv([_COLUMNS, *rows], None))


def _progress(table: SharedTable) -> str:
    if table.game.over:
        return ""
    if table.match:
        return f"Deal {table.match.number}"
    return counted(table.game.move_number, "move")


def _figures(table: SharedTable) -> dict[int, str]:
    """What an onlooker would read first beside each name."""
    view, figures = table.current.onlookers_view(table.current.turn), {}
    for seat in range(table.game.players):
        found = table.layout.figures(view, seat) if seat in view.seats else ["out"]
        figures[seat] = say(found[0], brief=True) if found else ""
    return figures
