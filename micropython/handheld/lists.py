"""The look of every page that is not a table: a title, some text, and rows to choose from."""

from cardwidgets.words import say

from .screen import FELT, GOLD, GREY, NAVY, WHITE, encode

if False:
    from typing import Any

    from .screen import Screen


def words(message: "Any") -> str:
    """Text is left as it is."""
    return message if type(message) is str else say(message, True)


def heading(screen: "Screen", title: "Any", lines: "Any" = ()) -> int:
    """Start a page, and return the y of its first row."""
    tall, width, title = screen.tall, screen.width, words(title)
    y = 34 if tall else 18
    screen.shown = {}
    screen.fill(0, 0, width, y, FELT)
    screen.fill(0, y, width, screen.height - y, NAVY)
    if tall and 2 * screen.measure(encode(title[:80])) < width - 8:
        screen.centre(width // 2, 6, title, WHITE, FELT, 2)
    else:
        screen.text(8, y // 2 - 5, width - 16, title, WHITE, FELT)
    y += 9 if tall else 4
    for line in lines:
        for part in screen.wrap(words(line), width - 16):
            if y + (56 if tall else 45) <= screen.height:  # leave room for two rows
                screen.text(8, y, width - 16, part, GREY)
                y += 16 if tall else 14
    screen.shown = {}  # none of that will change
    return y + (0 if not lines else 8 if tall else 3)


def show_rows(screen: "Screen", top: int, rows: "Any", cursor: int) -> None:
    """A row starts with its label and its value."""
    pitch, right = 20 if screen.tall else 16, screen.width - 11
    count = min(len(rows), (screen.height - top - 13) // pitch + 1)
    first = min(cursor // count * count, len(rows) - count)
    split = right * 2 // 5 + 14 if any([row[1] for row in rows]) else right
    old_count, old_first, old_cursor = screen.shown.get(-1, (count, -1, -1))
    screen.shown[-1] = count, first, cursor
    for place in range(max(count, old_count)):
        index, y = first + place, top + place * pitch
        if first == old_first and cursor != old_cursor and index not in (cursor, old_cursor):
            continue
        label, value = rows[index][:2] if place < count else ("", "")
        chosen = index == cursor
        screen.text(5, y, 8, "\x0f" if chosen else "", GOLD)
        screen.text(16, y, split - 18, label, GOLD if chosen else WHITE)
        if split < right:
            screen.text(split, y, right - split, value, GREY)
        if count < len(rows) and place in (0, count - 1):
            more = index + 1 < len(rows) if place else first
            screen.text(right, y, 10, ("\x11" if place else "\x10") if more else "", GREY)
