import random
from types import SimpleNamespace

import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo
from support.serial_board import SerialBoard

from cardwidgets import cli
from cardwidgets.deploy import board, contents, ports

SMALL_HANDHELD = {
    "main.py": "# cardwidgets handheld\nimport handheld.menu\n",
    "handheld/__init__.py": "",
    "handheld/menu.py": (
        "import random, time\nfrom cardwidgets.engine.rules import EDITION\nprint('menu', EDITION)"
    ),
    "handheld/boards.py": (
        "ready_made = lambda: ('waveshare-1.3', 'pimoroni-display')\nsettings = dict\n"
    ),
    "handheld/board_checks.py": (
        "def checked(own, board):\n"
        "    if 'sck' not in board:\n"
        "        raise ValueError('the wiring has no sck pin')\n"
    ),
    "handheld/font.bin": random.Random(1).randbytes(9000),
    "../cardwidgets/__init__.py": "",
    "../cardwidgets/engine/rules.py": "EDITION = 1\n",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "new_pico" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(board, "ANSWER_SECONDS", 60)


@pytest.fixture(autouse=True)
def attached(monkeypatch, tmp_path):
    """The serial ports and drives that the commands see: never this computer's own."""
    found = []
    monkeypatch.setattr(list_ports, "comports", lambda *_: found)
    monkeypatch.setattr(ports, "MOUNT_FOLDERS", (str(tmp_path / "drives"),))
    monkeypatch.setattr(ports, "_is_uf2_drive", lambda letter: False)
    return found


@pytest.fixture
def plug_in(attached):
    def plug_in(device, vid=0x2E8A, pid=5, serial_number=None):
        port = ListPortInfo(device, skip_link_detection=True)
        port.vid, port.pid, port.serial_number = vid, pid, serial_number
        attached.append(port)

    return plug_in


@pytest.fixture
def new_pico(tmp_path):
    boards = []

    def new_pico(**options):
        boards.append(SerialBoard(tmp_path / f"disk{len(boards)}", **options))
        return boards[-1]

    yield new_pico
    for each in boards:
        each.close()


@pytest.fixture
def pico(new_pico):
    return new_pico()


@pytest.fixture
def release(monkeypatch, tmp_path):
    """Stands a small handheld in for the real one. Call it to change files; None removes one."""
    folder = tmp_path / "release" / "micropython"

    def release(changes):
        for name, content in changes.items():
            path = (folder / name).resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                path.unlink()
            else:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (folder / "package.json").write_text(contents.package_json())
        return folder

    monkeypatch.setattr(contents, "handheld_folder", lambda: folder)
    monkeypatch.setattr(board, "START_SECONDS", 60)  # this one ends, which ends the watch
    release(SMALL_HANDHELD)
    return release


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(*words):
        status = cli.main([str(word) for word in words])
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return command


@pytest.fixture
def flash(command, pico, release):
    return lambda *options: command("flash", "--port", pico.port, *options)


@pytest.fixture
def impatient(monkeypatch):
    """For tests that must wait until an answer is given up on."""
    monkeypatch.setattr(board, "ANSWER_SECONDS", 4)
