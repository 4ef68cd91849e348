"""Finding Picos, and saying why a port cannot be opened."""

import errno
import glob
import re
import string
import sys

import serial
from serial.tools import list_ports

from cardwidgets.deploy.errors import GET_FIRMWARE, DeployError

RASPBERRY_PI = 0x2E8A
MICROPYTHON = 0x0005
FIRST_OTHER_MAKER = 0x1000  # lower product numbers are debug probes and C programs
SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}  # mpremote's a0, u0, c3
BOOTSEL_LABELS = ("RPI-RP2", "RP2350")
MOUNT_FOLDERS = ("/Volumes", "/media", "/media/*", "/run/media/*", "/dev/disk/by-label")


def choose(port: str) -> str:
    """The device meant by `port`, which is anything that `mpremote connect` takes."""
    if port == "auto":
        return _one_of(picos())
    if port.startswith("id:"):
        for found in list_ports.comports():
            if found.serial_number == port.removeprefix("id:"):
                return found.device
        raise DeployError(f"No board is {port}. `mpremote connect list` shows serial numbers.")
    if re.fullmatch(r"[auc]\d+", port):
        return SHORTCUTS[port[0]] + port[1:]
    return port.removeprefix("port:")


def picos() -> list[str]:
    """The attached Picos that run MicroPython: at least one."""
    usb = [port for port in sorted(list_ports.comports()) if port.pid is not None]
    found = [port.device for port in usb if _is_pico(port.vid, port.pid or 0)]
    if found:
        return found
    if drives := bootsel_drives():
        raise DeployError(in_bootsel(drives[0]))
    message = (
        "No Pico with MicroPython was found. Plug it in with a USB cable that carries data; "
        f"some only charge.\nA new Pico needs MicroPython first. {GET_FIRMWARE}"
        "\nA boot.py that never ends also keeps a Pico off USB. Then `cardwidgets uf2` makes a "
        "file to drag on instead, which replaces every file."
    )
    if usb:
        others = ", ".join(f"{port.device} ({port.description})" for port in usb)
        message += f"\nIf it is one of these, name it with --port: {others}"
    raise DeployError(message)


def bootsel_drives() -> list[str]:
    """Where Picos in BOOTSEL mode show up: they are drives, with no serial port."""
    if sys.platform == "win32":
        return [f"{letter}:" for letter in string.ascii_uppercase[3:] if _is_uf2_drive(letter)]
    for folder in MOUNT_FOLDERS:
        drives = [path for label in BOOTSEL_LABELS for path in glob.glob(f"{folder}/{label}*")]
        if drives:
            return sorted(drives)
    return []


def in_bootsel(drive: str) -> str:
    return (
        f"The Pico at {drive} is in BOOTSEL mode. If it has MicroPython already, plug it in again "
        f"without holding the button. If not: {GET_FIRMWARE}"
    )


def why_closed(device: str) -> str:
    """mpremote drops the system's reason for not opening a port, so ask again."""
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except (OSError, ValueError) as error:
        code, reason = getattr(error, "errno", None), str(error)
    else:
        code, reason = errno.EBUSY, ""  # it was, a moment ago
    # Windows reports a busy port as a PermissionError, and only in the text.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in reason:
        return (
            f"{device} is busy. Close the program that is using it "
            "(Thonny, mpremote, a serial monitor), then try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"You have no permission to use {device}. On Linux, run "
            "`sudo usermod -aG dialout $USER` (the group is uucp on Arch), then log in again."
        )
    if code == errno.ENOENT or "FileNotFoundError" in reason:
        return f"There is no port {device}. `mpremote connect list` shows the ports there are."
    return f"Cannot open {device}: {reason}. Check --port and the cable."


def _is_pico(vendor: int | None, product: int) -> bool:
    return vendor == RASPBERRY_PI and (product == MICROPYTHON or product >= FIRST_OTHER_MAKER)


def _is_uf2_drive(letter: str) -> bool:
    try:
        with open(f"{letter}:/INFO_UF2.TXT", errors="replace") as file:
            description = file.read()
    except OSError:
        return False
    return any(label in description for label in BOOTSEL_LABELS)


def _one_of(devices: list[str]) -> str:
    if len(devices) == 1:
        return devices[0]
    several = DeployError(
        f"Several Picos are attached: {', '.join(devices)}. Choose one with --port, or use --all."
    )
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise several
    choices = {str(number): device for number, device in enumerate(devices, 1)}
    for number, device in choices.items():
        print(f"  {number}  {device}")
    try:
        return choices[input(f"Which Pico (1 to {len(devices)})? ").strip()]
    except (EOFError, KeyError):
        raise several from None
