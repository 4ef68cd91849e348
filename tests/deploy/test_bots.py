"""`cardwidgets flash --bot`."""

from pathlib import Path

import pytest

from cardwidgets.deploy.addons import safe_name

GOOD = "def choose(view):\n    return 'good'\n"


def move_of(pico, name):
    code = f"import cardwidgets_bots.{name} as bot\nprint(bot.player(None))"
    return pico.offline(code).strip()


def bots_on(pico):
    return [name for name in pico.files() if "_bots/" in name or "_new/" in name]


@pytest.mark.parametrize(
    "source",
    [
        "def other(v): return 'bad'\ndef player(v): return 'good'",
        "def other(v): return 'bad'\nplayer = lambda v: 'good'",
        "def my_bot(v): return 'good'\ndef other(v): return 'bad'",
        "def choose(v): return _help()\ndef _help():\n    player = 'good'\n    return player # end",
        "\ufeff# café\r\nimport cardwidgets\r\ndef choose(v):\r\n\treturn 'good'\r\n",
    ],
)
def test_finds_the_function(flash, pico, source):
    Path("my_bot.py").write_bytes(source.encode())
    result = flash("--bot", "my_bot.py")
    assert result.status == 0
    assert "my_bot is now an opponent" in result.out
    assert bots_on(pico) == ["cardwidgets_bots/my_bot.mpy"]
    assert move_of(pico, "my_bot") == "good"


def test_odd_names_stay_text_and_bots_outlive_later_flashes(flash, pico):
    Path("Ann's 2nd; (bot).py").write_text(GOOD)
    Path("random.py").write_text("import random\nrandom.seed(1)\n" + GOOD)
    assert flash("--bot", "Ann's 2nd; (bot).py", "--bot", "random.py").status == 0
    flash()
    assert move_of(pico, "Ann_s_2nd_bot") == move_of(pico, "random") == "good"


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("3.py", "bot_3"),
        ("class.py", "bot_class"),
        ("__init__.py", "init"),
        ("李明.py", "LiMing__aa2271"),
    ],
)
def test_safe_names(file, name):
    assert safe_name(Path(file).stem) == name


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(v):\n    return [*v, 1]\n", "cannot compile bot.py, line 2: SyntaxError"),
        ("def f(v):\nreturn 1\n", "cannot compile bot.py, line 2"),
        ("x = 1\n", "bot.py has no player"),
        ("def a(v): pass\ndef b(v): pass\n", "several functions (a, b)"),
        (None, "Cannot read bot.py"),
    ],
)
def test_refused_before_touching_the_pico(flash, pico, source, message):
    if source:
        Path("bot.py").write_text(source)
    result = flash("--bot", "bot.py")
    assert (result.status, pico.received) == (1, 0)
    assert message in result.err


def test_names_in_any_script_stay_apart_across_flashes(flash, pico):
    long = "a" * 30
    titles = ["李明", "黎明", "Жанна", "José", "Jose", "🙂", "🙃", long + "1", long + "2"]
    for number, title in enumerate(titles):
        Path(f"{title}.py").write_text(f"def choose(view): return {number}")
    assert "LiMing is now an opponent" in flash("--bot", "李明.py").out
    assert "Zhanna is now" in flash(*(f"--bot={title}.py" for title in titles[1:])).out
    assert [move_of(pico, safe_name(title)) for title in titles] == list("012345678")


def test_a_name_is_the_same_however_its_accents_are_stored():
    assert safe_name("Jose\u0301") == safe_name("Jos\xe9") != safe_name("Jose")


def test_two_files_with_one_name(flash):
    Path("a-b.py").write_text(GOOD + "# another")
    Path("a b.py").write_text(GOOD)
    assert "would both be called a_b" in flash("--bot", "a-b.py", "--bot", "a b.py").err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import numpy", "bot.py, line 2: ImportError: no module named 'numpy'"),
        ("x = 1 / 0", "bot.py, line 2: ZeroDivisionError"),
        ("x = bytearray(10**9)", "bot.py, line 2: MemoryError"),
        ("raise OSError(28)", "bot.py, line 2: OSError"),
        ("import sys; sys.exit()", "bot.py, line 2: it exits while being imported"),
        ("while True: pass", "bot.py, line 2: importing it never finishes"),
        ("player = 7", "bot.py: TypeError: `player` is not a function"),
    ],
)
def test_refused_by_the_board_which_still_plays(flash, pico, impatient, line, message):
    Path("bot.py").write_text(GOOD)
    flash("--bot", "bot.py")
    pico.printed = b""
    Path("bot.py").write_text(f"print('loading')\n{line}\ndef choose(view): return 'bad'\n")
    Path("other.py").write_text(GOOD)
    result = flash("--bot", "bot.py", "--bot", "other.py")
    assert result.status == 1
    assert f"The Pico cannot import {message}" in result.err
    assert pico.prints(b"menu 1")
    assert sorted(bots_on(pico)) == ["cardwidgets_bots/bot.mpy", "cardwidgets_bots/other.mpy"]
    assert move_of(pico, "bot") == "good"


def test_a_new_bot_is_not_hidden_by_its_old_source(flash, pico):
    pico.put({"cardwidgets_bots/bot.py": b"player = lambda view: 'old'"})
    Path("bot.py").write_text(GOOD)
    flash("--bot", "bot.py")
    assert move_of(pico, "bot") == "good"


def test_bots_as_source_on_firmware_with_no_compiler(command, new_pico, release):
    pico = new_pico(_mpy=7)
    Path("good.py").write_text(GOOD)
    Path("bad.py").write_text(GOOD + "import numpy\n")
    result = command("flash", "--port", pico.port, "--bot", "bad.py", "--bot", "good.py")
    assert "bad.py, line 3: ImportError" in result.err
    assert bots_on(pico) == ["cardwidgets_bots/good.py"]
