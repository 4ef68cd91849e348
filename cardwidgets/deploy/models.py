"""The four models of Pico, and where MicroPython keeps files on each."""

import re
from typing import NamedTuple

from cardwidgets.deploy import blocks
from cardwidgets.deploy.errors import DeployError

FLASH_START = 0x10000000
_KB = 1024


class Model(NamedTuple):
    name: str
    title: str
    family: int  # for a UF2 of files alone
    disk: range  # the addresses of the file system, in the official firmware
    drive: str  # its name in BOOTSEL mode

    @property
    def firmware_page(self) -> str:
        return f"https://micropython.org/download/RPI_{self.name.upper().replace('-', '_')}/"


def _last(disk_kb: int, flash_kb: int) -> range:
    end = FLASH_START + flash_kb * _KB
    return range(end - disk_kb * _KB, end)


MODELS = {
    model.name: model
    for model in (
        Model("pico", "Pico", blocks.RP2040, _last(1408, 2048), "RPI-RP2"),
        Model("pico-w", "Pico W", blocks.RP2040, _last(848, 2048), "RPI-RP2"),
        Model("pico2", "Pico 2", blocks.RP2350_ARM, _last(3072, 4096), "RP2350"),
        Model("pico2-w", "Pico 2 W", blocks.RP2350_ARM, _last(2560, 4096), "RP2350"),
    )
}


def find(name: str) -> Model | None:
    """`name` may be spelt "Pico 2 W", "pico2_w" or "RPI_PICO2_W". An H only adds header pins."""
    bare = re.sub(r"[\W_]", "", name.lower()).removeprefix("raspberrypi").removeprefix("rpi")
    models = {key.replace("-", ""): model for key, model in MODELS.items()}
    return models.get(bare.removesuffix("h"))


def named(name: str) -> Model:
    model = find(name)
    if not model:
        raise DeployError(f"There is no model {name!r}. Choose {', '.join(MODELS)}.")
    return model
