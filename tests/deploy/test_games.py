"""`--game`, with the real engine on the board."""

import shutil
from pathlib import Path

import pytest
from support.examples import SOURCES
from support.uf2_files import FLASH, PICOS, dragged

import cardwidgets as cw
from cardwidgets import desktop
from cardwidgets.bundled import bundled_folder
from cardwidgets.deploy import imports

GAME = """\
import cardwidgets as cw
{line}
@cw.game
class Mine(cw.Matatu):
    name = "{name}"

if __name__ == "__main__":
    cw.play(Mine())
"""
PLAY_EACH = """
import cardwidgets as cw
from cardwidgets.engine.register import GAMES
for file in sorted(os.listdir("cardwidgets_games")):
    __import__("cardwidgets_games." + file.rpartition(".")[0])
for box in GAMES.boxes[3:]:
    game = box.rules()(deal=1)
    game.play(game.moves()[0])
    print(cw.load(game.record()).name)
"""


@pytest.fixture(autouse=True)
def real_engine(release):
    package = release({"handheld/menu.py": "print('menu 1')"}).parent / "cardwidgets"
    shutil.rmtree(package)
    for name in ("engine", "games", "pico", "table"):
        shutil.copytree(bundled_folder("cardwidgets") / name, package / name)
    shutil.copy(cw.__file__, package)


def write(file, name, line=""):
    Path(file).write_text(GAME.format(name=name, line=line), encoding="utf-8")
    return f"--game={file}"


def test_games_in_any_script_join_the_register_and_can_be_updated(flash, pico):
    result = flash(write("李明.py", "one"), write("黎明.py", "two"))
    assert (result.status, result.err) == (0, "")
    assert result.out.count("LiMing is now a game in the menu") == 2
    assert flash(write("李明.py", "one", "# a new version")).status == 0
    assert sorted(pico.offline(PLAY_EACH).split()) == ["one", "two"]


def test_the_board_refuses_with_the_line_and_still_plays(flash, pico):
    flash(write("mine.py", "mine"))
    pico.printed = b""
    Path("hidden.py").write_text("import cardwidgets as cw\nif False: cw.game(int)")
    result = flash(
        write("mine.py", "changed", "import dataclasses"),
        write("shows.py", "shows", "cw.play()"),
        write("taken.py", "matatu"),
        write("twin.py", "mine"),
        "--game=hidden.py",
    )
    assert result.status == 1
    reasons = [
        "mine.py, line 2: ImportError: no module named 'dataclasses'",
        "shows.py, line 2: cw.play needs a computer",
        "taken.py, line 4: Refusal: ",
        "twin.py: ValueError: the Pico has a game called mine already",
        "hidden.py: ValueError: importing it does not run @cw.game",
    ]
    for line, reason in zip(result.err.splitlines(), reasons, strict=True):
        assert line.startswith(f"The Pico cannot import {reason}")
    assert "mpremote rm :cardwidgets_games/mine.mpy" in result.err
    assert pico.prints(b"menu 1")
    assert pico.offline(PLAY_EACH).split() == ["mine"]


def test_a_uf2_carries_a_game(command, new_pico):
    command("uf2", "--model", "pico", write("Жанна.py", "hers"), "--output", "it.uf2")
    _, family, start, _ = PICOS["pico"]
    flash = dragged(Path("it.uf2").read_bytes(), family, bytes(2 * 1024 * 1024))
    assert new_pico(disk=flash[start - FLASH :]).offline(PLAY_EACH).split() == ["hers"]


def test_the_manuals_games_are_taken_by_both_commands(flash, command, pico):
    for name, source in SOURCES.items():
        Path(f"{name}.py").write_text(source, encoding="utf-8")
    games = [f"--game={name}.py" for name in SOURCES]
    assert (flash(*games).err, command("uf2", "--model", "pico-w", *games).err) == ("", "")
    assert len(pico.offline(PLAY_EACH).split()) == len(SOURCES) >= 4
    tagline = "print(GAMES.box('high-card').tagline)"
    assert "The highest card takes the trick" in pico.offline(PLAY_EACH + tagline)


def test_the_names_said_to_need_a_computer_are_those_that_a_board_lacks(flash, pico):
    flash()
    code = f"import cardwidgets as cw\nprint(*[n for n in {desktop.__all__} if not hasattr(cw, n)])"
    assert set(pico.offline(code).split()) == set(imports.DESKTOP_ONLY)


def test_refused_before_any_board_is_touched(command):
    def refusal(*games):
        return command("uf2", "--model", "pico", *games).err

    Path("plain.py").write_text("class Mine: pass")
    assert "plain.py has no game" in refusal("--game=plain.py")
    assert "a.py and b.py both make a game called x" in refusal(
        write("a.py", "x"), write("b.py", "x")
    )
    assert "a.py, line 2: it has no module named 'enum'" in refusal(
        write("a.py", "x", "import enum")
    )
    assert "cannot compile a.py, line 2" in refusal(write("a.py", "x", "x = [*'ab']"))
    assert not list(Path().glob("*.uf2"))
