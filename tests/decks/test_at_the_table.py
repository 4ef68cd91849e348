"""A deck on the notebook's table, and the chooser's sheet for making one."""

import html
import io
import re

import pytest
from PIL import Image
from support.tables import Person
from support.widgets import elements, fields, hear, page_text, push, select

import cardwidgets as cw
from cardwidgets.decks.fitting import LEADING, clusters, estimate, fit
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.screen.stills import repr_png
from cardwidgets.table import menus

WORDS = {"cat": "kkapa", "crane": "ŋŋaali", "book": "كتاب", "library": "图书馆", "{0}": "<b>"}
pytestmark = pytest.mark.usefixtures("clock")


def place_of(game, text):
    return game.cards.index(text) + 1


@pytest.mark.parametrize(
    "text",
    [
        "a",
        "okukulaakulanya eggwanga",
        "Donaudampfschifffahrtsgesellschaft",
        "كيف حالك اليوم يا صديقي؟",
        "我喜欢在图书馆里看书。",
        "ฉันชอบอ่านหนังสือในห้องสมุด",
        "पुस्तकालय में पढ़ना",
        "👩‍👩‍👧 🇺🇬",
        "W" * 120,
    ],
)
@pytest.mark.parametrize("room", [(44, 30), (100, 70), (200, 140)])
def test_text_fits_whole_and_no_letter_leaves_its_marks(text, room):
    size, lines = fit(text, *room, largest=40, small=10)
    assert size * max(map(estimate, lines)) <= room[0] and size * LEADING * len(lines) <= room[1]
    letters = [letter for line in lines for letter in clusters(line) if letter not in " -"]
    assert letters == [letter for letter in clusters(text) if letter != " "]
    assert not any(line.startswith("。") for line in lines)


def test_a_word_shrinks_before_it_breaks():
    assert fit("enkulaakulana", 100, 70, 40, 10).lines == ["enkulaakulana"]
    assert fit("enkulaakulana", 50, 70, 40, 10).lines == ["enkula-", "akulana"]


@pytest.mark.parametrize("rules", [cw.CardMatch, cw.MatchingCards])
def test_the_table_speaks_in_the_decks_words(rules):
    you = Person(game := rules(3, deck=cw.deck(WORDS)))
    for card in "5a", "5b":
        you.do("move", place_of(game, card))
    assert say(you.scene.note) == "You found a pair: “{0}” and “<b>”."
    for card in "1a", "2b":
        you.do("move", place_of(game, card))
    assert say(you.scene.status) == "“cat” and “ŋŋaali” do not match."
    assert "“<b>”" in str(game)


def test_two_decks_are_never_drawn_as_each_other():
    one, other = (cw.CardMatch(1, deck=cw.deck(words)) for words in (["a", "b"], ["x", "y"]))
    for game in one, other:
        game.play(1)
    assert not set(cw.play(one).laid_out.pieces) >= set(cw.play(other).laid_out.pieces)


def test_a_still_shows_the_photo(photos):
    game = cw.CardMatch(1, deck=cw.deck(photos))
    game.play(place_of(game, "1a"))
    colours = Image.open(io.BytesIO(repr_png(game)[0])).getcolors(1 << 20)
    assert sum(count for count, (r, g, b) in colours if b > 240 and r + g < 20) > 20_000


def test_menus_offer_the_newest_deck_of_each_title():
    cw.deck(["a", "b"], title="Week 1")
    newer = cw.deck(["a", "b", "c"], title="Week 1")
    offered = dict(menus.main_options(GAMES.box("card-match")))["deck"]
    assert offered == ["standard", "shapes", str(newer)]
    assert say(menus.value_label("deck", str(newer))) == "Week 1"


def test_the_sheet_has_every_card_as_text(tmp_path):
    page = cw.deck(WORDS, title="<i>").sheet(tmp_path / "cards.html").read_text("utf-8")
    cards = [html.unescape(text) for text in re.findall(r'mm">([^<]*)</div>', page)]
    assert cards == [text for pair in WORDS.items() for text in pair]
    assert "<i>" not in page and "<b>" not in cw.deck(WORDS)._repr_html_()
    with pytest.raises(ValueError, match="cards.html"):
        cw.deck(WORDS).sheet(tmp_path / "cards.pdf")


def making():
    widget = cw.play()
    select(widget, "game", "card-match")
    push(widget, "Make your own deck")
    return widget


def upload(widget, name, content):
    message = {"action": "upload", "values": fields(widget) | {"file": name}}
    widget.bridge._handle_custom_msg(message, [] if content is None else [memoryview(content)])


def test_a_pasted_list_is_played_and_its_first_row_can_be_corrected():
    widget = making()
    push(widget, "Use this deck", {"list": "ekisolo, erinnya\r\ncat, kkapa\r\ndog, mbwa"})
    assert "3 pairs. Row 1 (“ekisolo, erinnya”) was taken as cards" in page_text(widget)
    push(widget, "Change or print")
    select(widget, "heading", "True")
    push(widget, "Use this deck")
    push(widget, "Play")
    assert sorted(map(repr, widget.game.cards)) == ["“cat”", "“dog”", "“kkapa”", "“mbwa”"]


def test_a_list_from_a_spreadsheet_can_be_added_to():
    widget = making()
    upload(widget, "a.tsv", b'Word\tMeaning\n\nbig, large\tnene\n5" nail\tx;y')
    push(widget, "Use this deck", {"list": fields(widget)["list"] + "cat, kkapa"})
    (made,) = GAMES.decks.values()
    assert made.pairs == [("big, large", "nene"), ('5" nail', "x;y"), ("cat", "kkapa")]


def test_a_bad_list_is_explained_and_not_lost():
    widget, typed = making(), "big, nene\nlarge, nene"
    push(widget, "Use this deck", {"list": typed})
    assert "row 2: “nene” is also in row 1" in page_text(widget)
    push(widget, "Back")
    push(widget, "Make your own deck")
    assert fields(widget)["list"] == typed and not GAMES.decks


def test_rows_that_were_left_out_are_told_of_and_can_be_mended():
    widget, typed = making(), "cat, kkapa\nhen,\ndog, mbwa"
    push(widget, "Use this deck", {"list": typed})
    assert "2 pairs. Left out row 2: “hen” has nothing" in page_text(widget)
    push(widget, "Change or print")
    assert fields(widget)["list"] == typed and "Left out row 2" in page_text(widget)
    push(widget, "Use this deck", {"list": typed + "\ndog, mbwa" * 30})
    assert "31 were left out" in page_text(widget)
    push(widget, "Change or print")
    assert "Left out row 33: “dog” repeats row 3" in page_text(widget)


@pytest.mark.parametrize(
    "content",
    [
        b"#separator:tab\n#html:true\n#tags column:3\ncat\t<b>kkapa</b>\ta\ndog\tmbwa\t",
        b'cat\t"\ndog\t"Stop," she said.\tnote\ncow\tnte\n"a" b\t5"',
        b"sep=;\ncat;a, b\nhen;\ndog;c, d",
        b"id\tcountry\tcapital\n1\tPeru\tLima\n4\tCuba\tHavana",
    ],
)
def test_an_upload_makes_the_same_deck_as_its_file(content):
    widget = making()
    upload(widget, "a.txt", content)
    push(widget, "Use this deck")
    assert list(GAMES.decks) == [cw.decks.read_deck(content, "A").name]


def test_what_is_typed_never_names_a_file_on_the_server(photos):
    (photos / "list.csv").write_text("secret,1\nhidden,2")
    widget = making()
    push(widget, "Use this deck", {"list": str(photos / "list.csv")})
    assert "at least 2 pairs" in page_text(widget)
    push(widget, "Use this deck", {"list": f"{photos / 'red.JPG'},red\ncat,kkapa"})
    assert "is not with the list" in page_text(widget)


def test_uploads_of_a_list_and_its_pictures(photos):
    widget = making()
    upload(widget, "huge.jpg", None)
    upload(widget, "old.xls", b"\xd0\xcf\x11\xe0")
    assert "huge.jpg is too large. The limit is 9 MB" in page_text(widget)
    assert "old.xls: This is not a text file" in page_text(widget)
    upload(widget, "langi.csv", b"Picture,Word\nred.jpg,myufu\ngreen.png,kiragala")
    for file in photos.iterdir():
        upload(widget, file.name, file.read_bytes())
    assert sum(node["tag"] == "img" for node in elements(widget.bridge.page)) == 2
    push(widget, "Use this deck")
    (made,) = GAMES.decks.values()
    assert (made.title, made.pairs) == ("Langi", [("red", "myufu"), ("green", "kiragala")])
    push(widget, "Change or print")
    push(widget, "Use this deck")
    assert list(GAMES.decks) == [made.name]


def test_a_damaged_deck_in_the_browser_does_no_harm():
    good = cw.deck(WORDS)
    GAMES.decks.clear()
    decks = [["a", "{"], ["b", '{"format": 3}'], ["c", 7], [good.name, good.saved()]]
    stored = {"games": [], "settings": {}, "statistics": {}, "showing": [], "decks": decks}
    hear(cw.play(), stored=stored)
    assert list(GAMES.decks) == [good.name]


@pytest.mark.slow
def test_in_a_browser_photos_are_uploaded_played_and_remembered(lab, photos):
    notebook = lab.open("import cardwidgets as cw\nt = cw.play(); t")
    table = notebook.surface()
    table.root.get_by_role("radio", name="Card Match").check()
    table.unfold_options()
    table.button("Make your own deck").click()
    typed = table.root.get_by_role("textbox", name="Type or paste")
    typed.press_sequentially("cat, kkapa\ndog, mbwa")  # the pairs appear with no click elsewhere
    table.root.get_by_role("heading", name="2 pairs").wait_for()
    words = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"a,1\nb,2\nc,3\nd,4"}
    table.root.locator("[type=file]").set_input_files(words)
    table.root.get_by_role("heading", name="4 pairs").wait_for()
    assert typed.input_value() == "a,1\nb,2\nc,3\nd,4"
    typed.fill("")
    table.root.locator("[type=file]").set_input_files(list(photos.iterdir()))
    table.root.get_by_role("heading", name="3 pairs").wait_for()
    table.button("Use this deck").click()
    table.button("Play").click()
    blue = notebook.until("t.game and [t.game.cards.index('1a')]")[0]
    table.click(blue)
    is_blue = """([canvas, at]) => {
        const zoom = canvas.width / canvas.clientWidth;
        const [r, g, b] = canvas.getContext("2d").getImageData(at.x * zoom, at.y * zoom, 1, 1).data;
        return b > 240 && r + g < 20;
    }"""
    notebook.page.wait_for_function(is_blue, arg=[table.canvas.element_handle(), table.spot(blue)])

    notebook.restart_kernel()
    notebook.run_all()
    notebook.until("'t' in globals() and len(cw.engine.register.GAMES.decks)")
    table.button("Resume").click()
    notebook.until("t.game is not None")
    notebook.page.wait_for_function(is_blue, arg=[table.canvas.element_handle(), table.spot(blue)])
