"""Failures that a user can mend. Each message says what to do."""

GET_FIRMWARE = (
    "Download the UF2 file for your board from https://micropython.org/download/, "
    "plug the Pico in while holding its BOOTSEL button, and copy the file to the drive "
    "that appears."
)


class DeployError(Exception):
    pass


class DiskFull(DeployError):
    pass
