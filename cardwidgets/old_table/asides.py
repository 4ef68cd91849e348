"""What is done aside from play: the scores, a new deal, an undo, and a computer player's fault.

A table imports this when it needs it, so that the Pico can drop it during play.
"""

from cardwidgets.engine.playable import IllegalMove

if False:
    from ..words import Message
    from .scene import Choice
    from .table import Table


def show_scores(table: "Table") -> None:
    over = table.game.over
    lines = table.summary()
    if table.used_undo:
        lines.append(("used-undo",))
    if table.used_hint:
        lines.append(("used-hint",))
    choices: list[Choice] = [
        (("new-deal",), lambda: new_deal(table)),
        (("same-deal",), lambda: same_deal(table)),
    ]
    choices.insert(2 if over else 0, (("see-table" if over else "carry-on",), table.close))
    title = table.verdict(table.view(), table.names) if over else ("so-far",)
    table.ask(title, lines, choices + list(table.extras))


def new_deal(table: "Table") -> None:
    if table.lead_alternates:
        table.seats.reverse()
        table.names.reverse()
    table.begin(type(table.game)(**table.game.options))


def undo(table: "Table") -> None:
    view = table.view()
    for index in range(len(view.played) - 1, -1, -1):
        if not table.seats[view.history[index].player]:
            table.game.replay(view.played[:index])
            table.used_undo = True
            table.settle(("undone",))
            return
    table.refuse(("no-undo",))


def same_deal(table: "Table") -> None:
    game = table.game
    fields = dict(game.options)
    fields.update(game.position)
    table.begin((game.setup if game.position else type(game))(deal=game.deal, **fields))


def show_fault(table: "Table", error: BaseException) -> None:
    def replace() -> None:
        table.seats[table.game.turn] = table.adviser
        table.close()

    table.fault = error
    if isinstance(error, IllegalMove):
        cause: Message = "bot-illegal", error.args
    else:
        cause = "bot-raised", type(error).__name__, str(error)
    choices = [(("bot-retry",), table.close), (("bot-replace",), replace)]
    table.ask(("bot-failed", table.names[table.game.turn]), [cause, ("bot-kept",)], choices)
