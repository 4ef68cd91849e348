"""The manual's examples run, and its commands and links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cardwidgets.cli import build_parser

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, languages):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```(?:{languages})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def run_examples(page, folder, then=""):
    """A block that starts with a file's name in a comment is saved as that file."""
    script = []
    for block in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", block):
            (folder / named[1]).write_text(block, encoding="utf-8")
        script.append(block)
    run = subprocess.run(
        [sys.executable, "-c", "\n".join([*script, then])],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr[-3000:]


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
@pytest.mark.slow
def test_python_examples_run(page, tmp_path):
    run_examples(page, tmp_path)


def test_commands_are_real():
    lines = [
        line
        for page in PAGES
        for block in blocks(page, "sh|console")
        for line in block.splitlines()
    ]
    commands = [
        shlex.split(line.removeprefix("$ "), comments=True)
        for line in lines
        if re.match(r"\$ |[a-zA-Z]+[/= ]", line) and not re.match(r"[A-Z][a-z]", line)
    ]
    assert ["scripts/play"] in commands
    for words in commands:
        if words[0] == "cardwidgets":
            build_parser().parse_args(words[1:])
        for word in words:
            if word.startswith(("scripts/", "benchmarks/", "tests/", "micropython/")):
                assert (ROOT / word).exists(), words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text(encoding="utf-8")
