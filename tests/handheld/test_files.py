"""What goes on a board."""

import runpy

from support.handheld_replay import board_files, micropython, write_files

from cardwidgets.notebook.handheld.circuit import PROGRAM


def test_the_font_is_built_from_its_drawing():
    built = runpy.run_path(PROGRAM / "font" / "build.py")["build"]()
    assert built == {path.name: path.read_bytes() for path in PROGRAM.glob("handheld/font*.bin")}


USERS_PROGRAM = """
import cardwidgets as cw
for game, players in (
    (cw.Matatu(deal=3, rules="uganda"), "random beginner sharp"),
    (cw.Matatu.setup(hands=["7H AS KD", "3C 4C"], top="9H", cut_suit="H", deal=1), "sharp"),
    (cw.CardMatch(deal=3, deck="shapes", players=2), "easy medium hard perfect"),
    (cw.MatchingCards(deal=3, deck="letters"), "forgetful"),
):
    for name in players.split():
        player = cw.bot(name, **({"remembers": 5} if name == "forgetful" else {}))
        print(player.explain(game.view()))
        game.play(move=player(game.view(player=game.turn)))
    print(repr(cw.load(text=game.record())), repr(game.view()), game.view().history[-1].kind)
    try:
        game.play("nonsense")
    except cw.IllegalMove as refusal:
        print(refusal.rule, str(refusal))
"""


def test_a_users_program_runs_on_the_flashed_files(tmp_path, capsys):
    write_files(tmp_path, board_files())
    exec(USERS_PROGRAM, {})
    assert micropython(tmp_path, "-c", USERS_PROGRAM) == capsys.readouterr().out
