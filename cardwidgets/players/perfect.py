"""The player for the memory games that forgets nothing."""

from .forgetful import Forgetful


class Perfect(Forgetful):
    remembers = 52
