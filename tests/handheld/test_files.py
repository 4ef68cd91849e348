"""What goes on a board."""

import ast
import json
import re
import runpy

import pytest
from support.handheld_replay import board_files, micropython, write_files

from cardwidgets.deploy import build, constants, names
from cardwidgets.notebook.handheld.circuit import PROGRAM

ROOT = PROGRAM.parent


def holds_no_code(path):
    return all(isinstance(statement, ast.Expr) for statement in ast.parse(path.read_bytes()).body)


def test_the_file_list_is_the_program_and_the_portable_layers():
    urls = json.loads((PROGRAM / "package.json").read_text())["urls"]
    folders = [PROGRAM / "handheld"]
    folders += [ROOT / "cardwidgets" / name for name in ("engine", "players", "table", "words")]
    wanted = {ROOT / "cardwidgets" / f"{name}.py" for name in ("__init__", "games", "public")}
    for folder in folders:
        wanted |= {path for path in folder.rglob("*.*") if "__pycache__" not in path.parts}
    # MicroPython needs no __init__.py that holds only a docstring, and each would cost heap.
    wanted -= {path for path in wanted if path.name == "__init__.py" and holds_no_code(path)}
    assert {(PROGRAM / source).resolve() for _, source in urls} == wanted
    assert all(source.removeprefix("../") == target for target, source in urls)


def test_the_font_is_built_from_its_drawing():
    built = runpy.run_path(PROGRAM / "font" / "build.py")["build"]()
    assert built == (PROGRAM / "handheld" / "font.bin").read_bytes()


def test_only_private_names_are_shared():
    sources = {
        "lib/cardwidgets/engine/rules.py": b"def public_one(public_two): x.common",
        "lib/handheld/page.py": (
            b"def private_one(called):\n x.common = x.fill = x.spelt = 'spelt'\n"
            b"def entry(): x.firmwares(called=1)"
        ),
    }
    compiled = dict(build.module(path, source, 6 | 3 << 8) for path, source in sources.items())
    shared = names.shared(compiled, dict(zip(compiled, sources.values())), b"entry()", "/")
    rules, page = shared.values()
    assert b"private_one" not in page and b"2S" in page and b"3S" not in page
    assert all(name in page for name in b"common fill spelt entry called firmwares".split())
    assert b"public_one" in rules and b"public_two" in rules and b"rules.py" not in rules


def test_named_numbers_are_written_in_where_they_are_used():
    inks = "RED = 0x10  # ♥\nA, B = range(2)\nUP, DOWN = 1, -1\nWORD, TWO = 'x', 2\nlow = 3\n"
    page = (
        "from .inks import (\n    RED,\n    WORD,\n)\nfrom .inks import B, DOWN\n_GAP = 4\n"
        "def size(RED_ISH=RED): return '♥', B, DOWN**2, _GAP, RED_ISH, WORD\n"
    )
    sources = {"lib/inks.py": inks.encode(), "lib/page.py": page.encode()}
    inks, page = (source.decode() for source in constants.inlined(sources).values())
    scope = {}
    exec(inks + page.replace("from .inks import WORD", ""), scope)
    assert scope["size"]() == ("♥", 1, 1, 4, 16, "x")
    assert set(scope) == {"__builtins__", "WORD", "TWO", "low", "size"}


@pytest.mark.parametrize(
    "use",
    [
        "from lib.inks import RED",
        "from .inks import RED as ROUGE",
        "from . import inks; inks.RED",
        "def paint():\n    from .inks import RED",
        "from .inks import RED; f'{RED}'",
        "from .page import RED",
    ],
)
def test_a_number_that_is_reached_in_another_way_keeps_its_name(use):
    sources = {
        "lib/inks.py": b"RED = 1",
        "lib/page.py": b"from .inks import RED",
        "lib/other.py": use.encode(),
    }
    assert constants.inlined(sources) == sources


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


def test_the_names_fit_micropythons_first_five_pools(tmp_path):
    """They hold 620. One more name would cost a sixth pool, of 4 KB."""
    write_files(tmp_path, board_files())
    code = "import handheld.names, micropython; micropython.qstr_info()"
    assert 500 < int(re.search(r"n_qstr=(\d+)", micropython(tmp_path, "-c", code))[1]) <= 600
