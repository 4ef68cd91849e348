"""`cardwidgets uf2`: the handheld as one file, to drag onto a Pico from any computer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardwidgets.deploy import addons, blocks, build, disk_image, imports, layout, models, wiring
from cardwidgets.deploy import firmware as firmware_files
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.errors import DeployError
from cardwidgets.deploy.firmware import FirmwareFile, dotted
from cardwidgets.deploy.models import MODELS, Model

__all__ = ["MODELS", "Uf2", "make", "read_firmware", "save"]

_PROCESSORS = {
    blocks.RP2040: "armv6m",
    blocks.RP2350_ARM: "armv7emsp",
    blocks.RP2350_RISCV: "rv32imc",
}


class Uf2(NamedTuple):
    name: str  # for the file
    content: bytes
    advice: list[str]  # what to tell whoever drags it


def make(
    board: str | dict[str, Any],
    extras: Sequence[AddOn] = (),
    model: str | None = None,
    firmware: bytes | None = None,
    firmware_name: str = "The firmware file",
) -> Uf2:
    """With `firmware` it suits a new Pico. Without, the `model` must have MicroPython already."""
    choice = wiring.choice_file(board)
    imports.check(extras)
    given = None if firmware is None else firmware_files.read(firmware, firmware_name)
    pico = _model(model, given, firmware_name)
    family, disk = (given.family, given.disk) if given else (pico.family, pico.disk)

    mpy = build.format_for(given.version if given else firmware_files.OLDEST, _PROCESSORS[family])
    files = layout.program(mpy, choice)
    files |= dict(build.module(*file, mpy) for file in addons.files(extras).items())
    pages = blocks.paged(disk.start, disk_image.image(files, len(disk)))
    if given:
        content = given.lead + blocks.write(given.pages | pages, family)
    else:
        content = blocks.write(pages, family)

    lcd = wiring.built_in_name(choice)
    advice = _advice(pico, lcd or "your own wiring", given)
    if not build.can_compile(mpy):
        advice.append(build.no_compiler())
    return Uf2(f"cardwidgets-{pico.name}-{lcd or 'own-wiring'}.uf2", content, advice)


def read_firmware(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(firmware_files.LARGEST_BYTES + 1)
    except OSError as error:
        raise DeployError(f"Cannot read {path}: {error.strerror}.") from None


def save(made: Uf2, output: Path, firmware: Path | None) -> Path:
    """`output` is a file, or a folder such as the Pico's drive."""
    path = output / made.name if output.is_dir() else output
    if path.suffix.lower() != ".uf2":
        raise DeployError(f"{path} is not a folder, and a UF2 file's name must end in .uf2.")
    if firmware and path.exists() and path.samefile(firmware):
        raise DeployError(f"{path} is the firmware itself. Give --output another name.")
    try:
        path.write_bytes(made.content)
    except OSError as error:
        raise DeployError(f"Cannot write {path}: {error.strerror}.") from None
    return path


def _model(name: str | None, firmware: FirmwareFile | None, firmware_name: str) -> Model:
    if name is None:
        if not firmware:
            raise DeployError(
                "Say which Pico this is for. For a new one, download its UF2 file from "
                "https://micropython.org/download/ and give that as --firmware FILE.\n"
                f"For one that has MicroPython already, give --model: {', '.join(MODELS)}."
            )
        return firmware.model
    model = models.named(name)
    if firmware and firmware.model != model:
        raise DeployError(
            f"{firmware_name} is for a {firmware.model.title}, not a {model.title}. "
            f"Download the right one from {model.firmware_page}"
        )
    return model


def _advice(model: Model, lcd: str, firmware: FirmwareFile | None) -> list[str]:
    if firmware:
        micropython = f"MicroPython {dotted(firmware.version)}".strip()
        holds = f"It holds {micropython} for a {model.title}, and the handheld for {lcd}."
    else:
        holds = (
            f"It holds the handheld for {lcd}, but not MicroPython. Use it only on a "
            f"{model.title} that has MicroPython {dotted(firmware_files.OLDEST)} or newer. On "
            "another model it does not start, and MicroPython may have to be put back. To get "
            f"MicroPython: {model.firmware_page}"
        )
    return [
        holds,
        "Plug the Pico in while holding its BOOTSEL button, and drag the file onto the drive "
        f"{model.drive}.",
        "Dragging replaces every file on the Pico, saved games and your own programs too. "
        "To keep them, use `cardwidgets flash` instead.",
    ]
