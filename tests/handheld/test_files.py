"""What goes on a board."""

import json
import runpy

from cardwidgets.deploy import build, names
from cardwidgets.notebook.handheld.circuit import PROGRAM

ROOT = PROGRAM.parent


def test_the_file_list_is_the_program_and_the_portable_layers():
    urls = json.loads((PROGRAM / "package.json").read_text())["urls"]
    folders = [PROGRAM / "handheld"]
    folders += [ROOT / "cardwidgets" / name for name in ("engine", "players", "table", "words")]
    wanted = {ROOT / "cardwidgets" / f"{name}.py" for name in ("__init__", "games", "public")}
    for folder in folders:
        wanted |= {path for path in folder.rglob("*.*") if "__pycache__" not in path.parts}
    assert {(PROGRAM / source).resolve() for _, source in urls} == wanted
    assert all(source.removeprefix("../") == target for target, source in urls)


def test_the_font_is_built_from_its_drawing():
    built = runpy.run_path(PROGRAM / "font" / "build.py")["build"]()
    assert built == (PROGRAM / "handheld" / "font.bin").read_bytes()


def test_only_the_handhelds_private_names_are_shared():
    sources = {
        "lib/cardwidgets/rules.py": b"def spare_one(spare_two, spare_three, spare_four): x.common",
        "lib/handheld/page.py": (
            b"def private_one(called):\n x.common = x.fill = x.spelt = 'spelt'\n"
            b"def entry(): x.firmwares(called=1)"
        ),
    }
    compiled = dict(build.module(path, source, 6 | 3 << 8) for path, source in sources.items())
    shared = names.shared(compiled, dict(zip(compiled, sources.values())), b"entry()", "/")
    rules, page = shared.values()
    assert b"private_one" not in page and b"spare_one" in page and b"spare_two" not in page
    assert all(name in page for name in b"common fill spelt entry called firmwares".split())
    assert b"spare_one" in rules and b"rules.py" not in rules
