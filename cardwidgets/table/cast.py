"""The animals who play for the computer. A record never names them: it says "Sharp 2"."""

from ..engine.words import capitalised

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.seating import Seating
    from .scene import Scene

ROBOT = "robot"  # the face of a player that someone wrote. It keeps its own name.
ANIMALS = ("bear", "panda", "pig", "mouse", "frog", "rabbit", "cat", "fox", "owl", "elephant")
NAMES = ("Bruno", "Bao", "Fig", "Nib", "Plop", "Pip", "Miso", "Zuzu", "Sage", "Tembo")

# The built-in players, weakest first, and the animal who plays each.
PLAYERS = ("random", "beginner", "easy", "medium", "sharp", "hard", "expert", "perfect")
_PLAYED_BY = ("frog", "rabbit", "rabbit", "cat", "fox", "fox", "owl", "elephant")


def animal_for(computer: str) -> str:
    """Who plays as this computer player, when it is the only one at the table."""
    if computer.startswith("*"):
        return ROBOT
    return _PLAYED_BY[PLAYERS.index(computer)] if computer in PLAYERS else ANIMALS[0]


def name_of(animal: str) -> str:
    return NAMES[ANIMALS.index(animal)]


def animals_at(seating: "Seating") -> "list[str]":
    """Each seat's animal, or "" for a person. If one is at the table already, the next free one
    steps in. They choose in the order of their names, so each keeps its part as the seats turn."""
    names, animals = seating.names, [""] * len(seating.names)
    for _, seat in sorted([(name, seat) for seat, name in enumerate(names)]):
        computer = seating.computers[seat]
        for animal in (animal_for(computer),) + ANIMALS + (ROBOT,) if computer else ():
            if animal == ROBOT or not (animal in animals or name_of(animal) in names):
                animals[seat] = animal
                break
    return animals


def names_at(seating: "Seating") -> "list[str]":
    """The names to show. A computer has its animal's, unless someone has given it another."""
    names = seating.names[:]
    for seat, animal in enumerate(animals_at(seating)):
        if animal in ANIMALS and names[seat].rstrip("0123456789 ") == _strength(seating, seat):
            names[seat] = name_of(animal)
    return names


def add_cast(scene: "Scene", seating: "Seating") -> None:
    """Tell each computer's panel its animal and its strength."""
    for seat, animal in enumerate(animals_at(seating)):
        panel = scene.panels[seat]
        panel.person, panel.animal = not animal, animal
        panel.strength = _strength(seating, seat) if animal in ANIMALS else ""


def _strength(seating: "Seating", seat: int) -> str:
    return capitalised(seating.computers[seat] or "")
