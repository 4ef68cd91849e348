import shutil
import stat
import sys
from pathlib import Path

import pytest
from support.browser import Lab

from cardwidgets import lab as lab_command
from cardwidgets.bundled import bundled_folder
from cardwidgets.cli import main


@pytest.fixture
def release(tmp_path, monkeypatch):
    shutil.copytree(bundled_folder("notebooks"), tmp_path / "release")
    monkeypatch.setattr(lab_command, "bundled_folder", lambda _: tmp_path / "release")
    return tmp_path / "release"


@pytest.fixture
def not_root(monkeypatch):
    """Root may write to a read-only file, and the tests may run as root."""
    real_open = Path.open

    def checked_open(path, mode="r", *args, **options):
        if "w" in mode and path.exists() and not path.stat().st_mode & stat.S_IWUSR:
            raise PermissionError(13, "Permission denied", str(path))
        return real_open(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", checked_open)


def test_edits_are_kept_and_untouched_notebooks_are_updated(tmp_path, release):
    mine = tmp_path / "mine"
    assert lab_command.copy_notebooks(mine) == ([], [])
    (mine / "play.ipynb").write_text("my edits")
    for name in ("play.ipynb", "start.ipynb"):
        (release / name).write_text("a newer release")
    assert lab_command.copy_notebooks(mine) == (["play.ipynb"], [])
    assert (mine / "play.ipynb").read_text() == "my edits"
    assert (mine / "start.ipynb").read_text() == "a newer release"


def test_read_only_files_stop_nothing(tmp_path, release, not_root):
    mine = tmp_path / "mine"
    lab_command.copy_notebooks(mine)
    for name in ("play.ipynb", lab_command.LEDGER):
        (mine / name).chmod(0o444)
    assert lab_command.copy_notebooks(mine) == ([], [])

    for name in ("play.ipynb", "start.ipynb"):
        (release / name).write_text("a newer release")
    assert lab_command.copy_notebooks(mine) == ([], ["play.ipynb"])
    assert (mine / "start.ipynb").read_text() == "a newer release"

    (mine / "play.ipynb").chmod(0o644)
    assert lab_command.copy_notebooks(mine) == ([], [])
    assert (mine / "play.ipynb").read_text() == "a newer release"


def test_a_folder_that_cannot_be_made_is_explained(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file")]) == 1
    assert "Cannot copy the notebooks" in capsys.readouterr().err


@pytest.mark.slow
def test_the_command_opens_a_start_page_that_plays(lab, tmp_path):
    command = [sys.executable, "-m", "cardwidgets", "lab", "."]
    with Lab(tmp_path, lab.browser, command) as own:
        notebook = own.open_file("start.ipynb")
        table = notebook.surface()
        table.button("Play").click()
        table.wait_for_paint()
        assert notebook.path.exists() and "Lives 52" in table.spoken.text_content()
        news = own.url("lab/api/settings/@jupyterlab/apputils-extension:notification")
        defaults = notebook.page.request.get(news).json()["schema"]["properties"]
        assert defaults["fetchNews"]["default"] == "false"
        own.close_notebooks()
