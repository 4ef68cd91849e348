"""A weight for each feature. A move's score is the sum of each feature times its weight."""

# fmt: off
# Two players, and no jokers. These stay as they are, so that such games keep their moves.
CLASSIC = (
    -963, -137, 232, 0, -1143, 276, -37, 381, 0, 0, 0, 391, 0, -335, 0, 0, 0, 0, -109, 0, 188,
    160, 0, -937, 32, 6, 0, 18, 26, 162, 474, 154, 488, -259, 64, 52,
)
# Two players with jokers, and three players or more. scripts/train_sharp.py writes these.
JOKER = (
    -840, 106, 218, -132, -998, 481, -29, 579, 195, -80, -842, 527, 135, -214, -26, -127, -141,
    155, -107, -679, 275, 99, 350, -1023, 11, -1, 6, -3, -53, 58, 323, 46, 754, -216, 68, 84,
)
FULL_TABLE = (
    -1252, -440, 509, -593, -1566, 250, 87, 326, -23, -341, -791, 84, 579, -64, -174, -706, 9,
    0, 11, -140, 801, 244, 974, -1500, 26, 2, 3, 1, 14, 184, 330, 31, 584, -5, 46, 62,
)
# fmt: on
