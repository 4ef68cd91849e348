"""Whatever stops a flash, nothing is lost and running it again finishes the job."""

import itertools

import pytest

from cardwidgets.deploy.board import Board

USERS_FILES = {"main.py": b"print('mine')\n", "cardwidgets_data/save.txt": b"half a game"}


@pytest.fixture
def finished(command, new_pico, release):
    """The files that an undisturbed flash leaves, and the bytes that it sends."""
    pico = new_pico()
    pico.put(USERS_FILES)
    command("flash", "--port", pico.port)
    return pico.files(), pico.received


@pytest.mark.parametrize("share", [0, 0.02, 0.3, 0.7, 0.97])
def test_cable_pulled(flash, pico, finished, share):
    files, sent = finished
    pico.put(USERS_FILES)
    pico.unplug_after = sent * share
    result = flash()
    assert result.status == 1
    assert "Lost contact" in result.err
    assert "run the same command again" in result.err
    assert flash().status == 0
    assert pico.files() == files


def test_power_lost_while_writing(command, new_pico, finished):
    renamed = set()
    for writes in itertools.count(0, 4):
        pico = new_pico()
        pico.put(USERS_FILES)
        pico.lose_power_after(writes)
        interrupted = command("flash", "--port", pico.port)
        if interrupted.status == 0:
            break
        assert "Lost contact" in interrupted.err and not pico.will_lose_power, interrupted.err
        assert USERS_FILES["main.py"] in pico.files().values()
        renamed.add(sum(name.startswith("lib/") for name in pico.files()))
        assert command("flash", "--port", pico.port).status == 0
        assert pico.files() == finished[0]
    assert renamed > {0, 7}  # before, during and after the renames


def test_ctrl_c_keeps_the_old_program_and_what_was_copied(flash, pico, release, monkeypatch):
    flash()
    old = pico.files()
    release(
        {"handheld/font.bin": b"new font" * 2000, "../cardwidgets/engine/rules.py": "EDITION = 2\n"}
    )
    write = Board.write

    def stop_after_the_font(board, path, content, progress):
        write(board, path, content, progress)
        if content.startswith(b"new font"):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Board, "write", stop_after_the_font)
        result = flash()
    assert result.status == 130
    assert "run the same command again" in result.err
    assert old.items() <= pico.files().items()

    before = pico.received
    assert flash().status == 0
    assert pico.received - before < 16_000
    assert pico.files()["lib/handheld/font.bin"] == b"new font" * 2000
    assert pico.prints(b"menu 2")


def test_a_file_garbled_on_the_way_replaces_nothing(flash, pico, release):
    flash()
    old = pico.files()
    release({"handheld/font.bin": b"new font" * 100})
    pico.garble = (b"new font", b"bad font")
    result = flash()
    assert result.status == 1
    assert "did not arrive intact" in result.err
    assert old.items() <= pico.files().items()
    assert flash().status == 0
    assert pico.files() == old | {"lib/handheld/font.bin": b"new font" * 100}


def test_a_full_disk_leaves_the_old_handheld_running(command, new_pico, release):
    pico = new_pico(blocks=40)
    command("flash", "--port", pico.port)
    pico.put({"photo.raw": bytes(70_000)})
    old, pico.printed = pico.files(), b""
    release({"handheld/font.bin": b"x" * 60_000, "../cardwidgets/engine/rules.py": "EDITION = 2\n"})
    result = command("flash", "--port", pico.port)
    assert result.status == 1
    assert "disk is full" in result.err
    assert "mpremote rm" in result.err
    assert pico.files() == old
    assert pico.prints(b"menu 1")

    pico.offline("os.remove('photo.raw')")
    assert command("flash", "--port", pico.port).status == 0
    assert pico.prints(b"menu 2")


def test_a_disk_with_room_for_one_version_is_updated(command, new_pico, release):
    pico = new_pico(blocks=100)
    pico.put(USERS_FILES)
    release({"handheld/font.bin": b"1" * 120_000, "handheld/gone.bin": b"1" * 120_000})
    command("flash", "--port", pico.port)
    old = pico.files()
    release({"handheld/font.bin": b"2" * 240_000, "handheld/gone.bin": None})
    result = command("flash", "--port", pico.port)
    assert result.status == 0
    assert "the old one is removed first" in result.err
    new = pico.files()
    assert new["lib/handheld/font.bin"] == b"2" * 240_000
    differing = {path for path in old | new if old.get(path) != new.get(path)}
    assert differing == {"lib/handheld/font.bin", "lib/handheld/gone.bin", "cardwidgets_files.txt"}


def test_a_disk_with_no_room_even_for_a_folder(command, new_pico, release):
    pico = new_pico(blocks=8)
    pico.put({"photo.raw": bytes(22_000)})
    result = command("flash", "--port", pico.port)
    assert "disk is full" in result.err
    assert pico.files() == {"photo.raw": bytes(22_000)}
