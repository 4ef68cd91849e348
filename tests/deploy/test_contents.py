"""Which files go on a board, and in what form."""

import ast
import subprocess

import pytest

from cardwidgets.deploy import build, contents

BYTECODE = 6 | 3 << 8  # .mpy 6.3, for no particular processor


def test_the_rule_takes_what_a_board_runs_and_nothing_else(release):
    wanted = """engine/deep/new.py table/words.txt games/__init__.py games/shared.py
    games/snap/rules.py games/snap/words.txt""".split()
    unwanted = """cli.py analysis/par.py engine/__pycache__/new.pyc engine/.#new.py engine/new.py~
    games/coach_shared.py games/snap/coach.py games/snap/walkthrough_steps.py games/snap/expert.py
    games/snap/art/back.py""".split()
    before = set(contents.sources())
    release({f"../cardwidgets/{name}": "" for name in wanted + unwanted})
    release({"handheld/pages/menu.py": "", "font/build.py": ""})
    added = set(contents.sources()) - before
    assert added == {"handheld/pages/menu.py", *(f"cardwidgets/{name}" for name in wanted)}


def test_the_list_for_mip_is_up_to_date():
    listed = (contents.handheld_folder() / "package.json").read_text()
    assert listed == contents.package_json(), "Run: python -m cardwidgets.deploy.contents"


@pytest.mark.slow
def test_a_traceback_on_the_board_names_the_true_function_and_line(tmp_path):
    for path, content in build.library(BYTECODE).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    assert not list(tmp_path.rglob("*.py"))
    command = ["micropython", "-c", "from handheld import boards; boards.profile('gameboy')"]
    done = subprocess.run(command, cwd=tmp_path / "lib", capture_output=True, text=True)

    tree = ast.parse(contents.sources()["handheld/boards.py"].read_bytes())
    function = next(node for node in tree.body if getattr(node, "name", "") == "_built_in")
    line = next(node.lineno for node in ast.walk(function) if isinstance(node, ast.Raise))
    assert f'File "handheld.boards", line {line}, in _built_in' in done.stdout + done.stderr
