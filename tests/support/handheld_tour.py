"""A visit to every page of the handheld, with a look at each."""

from typing import Any

from support.handheld_user import User


def tour(board: Any) -> User:
    user = User(board)
    user.look("home")
    for part in (_settings, _matching_cards, _card_match, _matatu, _matatu_for_two, _knock_out):
        part(user)
    user.choose("Best results")
    user.look("best")
    user.press("back")
    return user


def _settings(user: User) -> None:
    user.choose("Settings")
    user.look("settings")
    user.choose("Names", "Player 1")
    user.type("Team Red")
    user.look("names")
    user.choose("Player 1")
    user.look("name")
    user.press("back", "back")
    user.choose("Self-test")
    user.press("left")
    user.look("self-test")
    user.press("back", "back", "back")


def _finish(user: User, label: str) -> None:
    user.play()
    user.look(f"{label}-scores")
    user.choose("See the table")
    user.look(f"{label}-over")
    user.press("choose")
    user.choose("Menu")


def _matching_cards(user: User) -> None:
    user.start("matching-cards", 42)
    user.look("matching-cards-dealt")
    user.play(21)
    user.look("matching-cards")
    _finish(user, "matching-cards")


def _card_match(user: User) -> None:
    user.start("card-match", 7, Players="Four", Player_2="Hard", Player_3="Person")
    user.play(16)
    user.look("card-match")
    user.press("back")
    user.look("pause")
    user.choose("Carry on")
    _finish(user, "card-match")
    user.start("card-match", 7, Deck="Shapes", Players="One")
    user.play(30)
    user.await_turn()
    user.press("back")
    user.choose("Hint")
    user.look("shapes-hint")
    _finish(user, "shapes")


def _matatu(user: User) -> None:
    user.choose("Matatu", "House rules")
    user.look("house-rules")
    user.press("back")
    user.choose("How to play")
    user.look("rules")
    user.press("back")
    user.choose("Deal")
    user.look("deal")
    user.type("10")
    user.select("Rules", "Joker")
    user.look("options")
    user.select("Rules", "C64")
    user.choose("Start")
    user.look("matatu")
    view, scene = user.table.game.view(), user.chair.scene()
    playable = [view.card(move) for move in view.moves]
    user.point_at(scene.target_of(next(card for card in view.hand if card not in playable)))
    user.press("choose")
    user.look("refusal")
    user.press("back")
    user.choose("Hint")
    user.look("hint")
    user.point_at(scene.target_of("A"))
    user.press("choose")
    user.look("ace")
    user.press("choose")
    user.look("asked")
    _finish(user, "matatu")


def _matatu_for_two(user: User) -> None:
    user.start("matatu", 5, Opponent="Person", Rules="Classic")
    user.look("hand-over")
    for _ in range(40):  # draw and pass, until the hands are long
        user.await_turn()
        user.move(user.table.game.moves()[-1])
    user.await_turn()
    user.look("long-hand")
    _finish(user, "uganda")


def _knock_out(user: User) -> None:
    user.start("matatu", 3, Rules="Joker", Players="Six", Player_2="Sharp", Play="Knock-out")
    table, chair = user.table, user.chair
    for _ in range(10):
        user.await_turn()
        user.move(table.game.moves()[-1])
    user.await_turn()
    user.look("six")
    user.press("back")
    user.choose("Last moves")
    user.look("log")
    user.press("back", "back")
    while not chair.dialog:
        user.move() if chair.may_move() else user.wait(100)
    user.look("sheet")
    user.read_on()
    user.look("sheet-end")
    while "Next deal" in user.rows:  # until the person is out, by drawing at every turn
        user.choose("Next deal")
        while not chair.dialog:
            user.move(table.game.moves()[-1]) if chair.may_move() else user.wait(100)
        user.read_on()
    user.choose("Skip to the end")
    _finish(user, "knock-out")
