"""A save of version 1 had a line of JSON about its two seats, before a bare record."""

import json

from cardwidgets.engine.seating import Seating


def seating_in(line: bytes, players: int) -> Seating:
    fields = json.loads(line.decode()) if line.count(b"[") + line.count(b"{") < 70 else []
    if [type(field) for field in fields] != [str, int, str, int, str, str, bool, bool]:
        raise ValueError
    kind, version, opponent, seat, name, other_name, undone, hinted = fields
    if (kind, version) != ("cardwidgets-save", 1) or not 0 <= seat < players <= 2:
        raise ValueError
    seating = Seating([name, other_name][:players], [None, opponent or None][:players])
    seating = seating.turned(seat)
    seating.hints, seating.undos = int(hinted), int(undone)
    return seating
