import shutil
import sys

from support.browser import Lab

from cardwidgets import lab as lab_command
from cardwidgets.bundled import bundled_folder
from cardwidgets.cli import main


def test_edits_are_kept_and_untouched_notebooks_are_updated(tmp_path, monkeypatch):
    release, mine = tmp_path / "release", tmp_path / "mine"
    shutil.copytree(bundled_folder("notebooks"), release)
    monkeypatch.setattr(lab_command, "bundled_folder", lambda _: release)
    assert lab_command.copy_notebooks(mine) == []
    (mine / "play.ipynb").write_text("my edits")
    for name in ("play.ipynb", "start.ipynb"):
        (release / name).write_text("a newer release")
    assert lab_command.copy_notebooks(mine) == ["play.ipynb"]
    assert (mine / "play.ipynb").read_text() == "my edits"
    assert (mine / "start.ipynb").read_text() == "a newer release"


def test_a_folder_that_cannot_be_made_is_explained(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file")]) == 1
    assert "Cannot copy the notebooks" in capsys.readouterr().err


def test_the_command_opens_a_start_page_that_plays(lab, tmp_path):
    command = [sys.executable, "-m", "cardwidgets", "lab", "."]
    with Lab(tmp_path, lab.browser, command) as own:
        notebook = own.open_file("start.ipynb")
        table = notebook.surface()
        table.button("Play").click()
        table.wait_for_paint()
        assert notebook.path.exists() and "Lives 52" in table.spoken.text_content()
        own.close_notebooks()
