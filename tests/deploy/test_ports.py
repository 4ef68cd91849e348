"""Finding the board, with made-up lists of ports and drives."""

import errno
import os
import socket
import subprocess
import sys

import pytest
import serial

from cardwidgets.deploy import board, ports


def test_finds_the_pico_among_other_devices(command, pico, plug_in, release):
    plug_in("bluetooth", vid=None, pid=None)
    plug_in("arduino", vid=0x2341)
    plug_in("debug-probe", pid=0x000C)
    plug_in(pico.port)
    assert command("flash").status == 0
    assert "main.py" in pico.files()


@pytest.mark.parametrize(
    ("port", "device"),
    [
        ("id:e661", "second"),
        ("port:auto", "auto"),
        ("a1", "/dev/ttyACM1"),
        ("u0", "/dev/ttyUSB0"),
        ("c3", "COM3"),
        ("rfc2217://127.0.0.1:1", "rfc2217://127.0.0.1:1"),
    ],
)
def test_port_takes_what_mpremote_takes(plug_in, port, device):
    plug_in("first", serial_number="e660")
    plug_in("second", serial_number="e661")
    assert ports.choose(port) == device


@pytest.mark.parametrize("words", [["flash"], ["flash", "--all"], ["pull"]])
def test_no_board(command, plug_in, words):
    plug_in("arduino", vid=0x2341)
    result = command(*words)
    assert result.status == 1
    for advice in ("cable that carries data", "micropython.org/download", "--port: arduino"):
        assert advice in result.err


def test_bootsel_mode(command, tmp_path, monkeypatch):
    (tmp_path / "drives" / "RPI-RP2").mkdir(parents=True)
    assert "RPI-RP2 is in BOOTSEL mode" in command("flash").err
    monkeypatch.setattr(ports, "_is_uf2_drive", lambda letter: letter == "F")
    monkeypatch.setattr(sys, "platform", "win32")
    assert ports.bootsel_drives() == ["F:"]


def test_several_picos_and_no_terminal(command, plug_in):
    plug_in("one")
    plug_in("two")
    result = command("flash")
    assert result.status == 1
    assert "one, two. Choose one with --port, or use --all" in result.err


@pytest.mark.parametrize(("answer", "chosen"), [(" 2", True), ("0", False), ("", False)])
def test_several_picos_on_a_terminal(command, pico, plug_in, release, monkeypatch, answer, chosen):
    plug_in("one")
    plug_in(pico.port)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: answer)
    command("flash")
    assert ("main.py" in pico.files()) == chosen


def test_all_goes_on_after_a_failure_and_reports_each(
    command, new_pico, plug_in, release, tmp_path
):
    good = [new_pico(), new_pico()]
    full = new_pico(blocks=8)
    for device in (tmp_path / "gone", good[0].port, full.port, good[1].port):
        plug_in(str(device))
    (tmp_path / "drives" / "RP2350").mkdir(parents=True)
    result = command("flash", "--all")
    assert result.status == 1
    for pico in good:
        assert f"{pico.port}: done" in result.out
        assert pico.prints(b"menu 1")
    assert f"{full.port}: FAILED. The Pico's disk is full" in result.out
    assert "gone: FAILED. There is no port" in result.out
    assert "BOOTSEL" in result.out
    assert result.out.endswith("2 of 5 done.\n")


def test_a_busy_port(command):
    ends = os.openpty()
    device = os.ttyname(ends[1])
    with serial.Serial(device, exclusive=True):
        result = command("flash", "--port", device)
    for end in ends:
        os.close(end)
    assert result.status == 1
    assert f"{device} is busy. Close the program" in result.err


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ((errno.EACCES, "could not open port"), "usermod -aG dialout"),
        ((errno.EBUSY, "could not open port"), "is busy"),
        # pyserial's words on Windows
        (
            ("could not open port 'x': PermissionError(13, 'Access is denied.', None, 5)",),
            "is busy",
        ),
        (("could not open port 'x': FileNotFoundError(2, 'Not found.', None, 2)",), "no port x"),
    ],
)
def test_ports_that_do_not_open(command, monkeypatch, error, advice):
    def refuse(*arguments, **options):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    result = command("flash", "--port", "x")
    assert result.status == 1
    assert advice in result.err


@pytest.mark.parametrize(
    ("port", "advice"),
    [("id:none", "No board is id:none"), ("nonsense://x", "Cannot open"), ("", "There is no port")],
)
def test_bad_ports(command, port, advice):
    result = command("flash", "--port", port)
    assert result.status == 1
    assert advice in result.err


def test_a_device_that_never_answers(command, monkeypatch):
    monkeypatch.setattr(board, "ANSWER_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        result = command("flash", "--port", f"socket://127.0.0.1:{silent.getsockname()[1]}")
    assert (result.status, result.out) == (1, "")
    assert "does not answer as MicroPython does" in result.err


def test_help_loads_no_serial_code():
    code = "import sys, cardwidgets.cli as cli; cli.build_parser(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "cardwidgets.deploy" in loaded
    assert not {"mpremote", "serial", "tqdm"} & set(loaded)
