import json
import os
import re
import subprocess
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from support.browser import chromium
from support.served import TablePage
from support.voila import StockVoila

import cardwidgets as cw
from cardwidgets.lab import START_PAGE
from cardwidgets.serve.binder import BINDER_PAGE, launch_link
from cardwidgets.serve.links import read_query, wanted_by

ROOT = Path(__file__).resolve().parents[2]
BINDER = ROOT / "binder"
ADDRESS = f"/lab/tree/notebooks/{START_PAGE}"


def test_binder_installs_this_project_on_a_python_that_it_supports():
    lines = (BINDER / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == [".", "voila>=0.5.13,<0.6"]
    oldest = re.search(r'requires-python = ">=3\.(\d+)"', (ROOT / "pyproject.toml").read_text())
    chosen = re.fullmatch(r"python-3\.(\d+)\n", (BINDER / "runtime.txt").read_text())
    assert int(chosen[1]) >= int(oldest[1])


def test_after_post_build_jupyterlab_opens_on_the_start_page(tmp_path):
    environment = os.environ | {"NB_PYTHON_PREFIX": str(tmp_path)}
    subprocess.run([BINDER / "postBuild"], cwd=ROOT, env=environment, check=True)
    config = json.loads((tmp_path / "etc/jupyter/jupyter_server_config.json").read_text())
    assert config["LabApp"]["default_url"] == ADDRESS
    overrides = tmp_path / "etc/jupyter/labconfig/default_setting_overrides.json"
    assert '"fetchNews": "false"' in overrides.read_text()
    assert (tmp_path / "share/jupyter/voila/templates/cardwidgets/index.html.j2").is_file()
    assert (ROOT / ADDRESS.removeprefix("/lab/tree/")).is_file()


def test_a_kernel_that_a_reload_leaves_behind_is_closed():
    """Voilà asks for that as the page unloads, but is refused for want of an XSRF cookie."""
    config = json.loads((BINDER / "jupyter_server_config.json").read_text())
    culling = config["MappingKernelManager"]
    assert culling["cull_idle_timeout"] == 600 and not culling.get("cull_connected")


def test_the_documented_link_opens_the_start_page():
    assert f"?urlpath={ADDRESS[1:]}\n" in (ROOT / "docs" / "hosting.md").read_text()


def game_opened_by(link):
    (path,) = parse_qs(link.partition("?")[2])["urlpath"]
    page, _, query = path.partition("?")
    assert page == BINDER_PAGE
    assert "game_page()" in (ROOT / page.removeprefix("voila/render/")).read_text()
    return wanted_by(read_query(query + "&token=added-by-binder")).game.record()


def test_the_documented_link_to_a_game_opens_it():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    link = re.search(r"https://mybinder\S+voila\S+", manual)[0]
    assert game_opened_by(link) == cw.Matatu(42).record()


def test_a_link_copied_on_binder_launches_a_server_of_the_friends_own(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/cards/HEAD")
    game = cw.Matatu(5, rules="joker", players=3)
    link = launch_link(game, ["sharp", None])
    assert link.startswith("https://binder.example/v2/gh/school/cards/HEAD?urlpath=")
    assert game_opened_by(link) == game.record()


@pytest.mark.slow
def test_the_game_link_works_on_stock_voila(tmp_path):
    with StockVoila(tmp_path) as voila, chromium() as browser:
        table = TablePage(browser.new_page(), voila.link + "?game=matatu&deal=42")
        table.page.keyboard.press("d")
        table.wait_for_moves(1)
        assert table.page.locator(".cw-window").bounding_box()["y"] == 0
