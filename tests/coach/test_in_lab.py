"""The coach and expert in a real JupyterLab."""

from playwright.sync_api import expect

THROWN = (
    "cardwidgets 2 matatu deal=1 cut_suit=S hands=8H+4H+JH/3C+4C top=10H "
    "names=You+Sharp seats=person+sharp hints=0 undos=0 moves=0"
)


def test_the_review_button_then_keys_chart_and_back(lab):
    notebook = lab.open(
        f"import cardwidgets as cw\ngame = cw.load({THROWN!r})\n"
        "for move in '4H 4C draw 3C'.split(): game.play(move)\n"
        "t = cw.play(game)\nt"
    )
    table = notebook.surface()
    table.wait_for_paint()
    table.choose("Review")
    expect(table.root).to_contain_text("Move 1: 4♥. Better was")

    review = table
    review.wait_for_paint()
    review.button("Next").click()
    notebook.until("t.surface.screen.step == 1")
    review.press("ArrowRight")
    notebook.until("t.surface.screen.step == 2")
    size = review.canvas.bounding_box()
    review.canvas.click(position={"x": size["width"] * 0.97, "y": size["height"] * 0.9})
    expect(review.spoken).to_contain_text("Zuzu won!")
    review.button("Next costly move").click()
    expect(review.spoken).to_contain_text("You chose 4")

    table.button("Back to the game").click()
    expect(table.button("Undo")).to_be_visible()
    assert notebook.value("len(t.game.played)") == 4


def test_keys_are_answered_while_expert_thinks(lab):
    notebook = lab.open(
        "import cardwidgets as cw\n"
        "game = cw.Matatu.setup(['5H 9C KD 4S', '3H 4H 5S 6C QH 5D KS'], '10H', 'S', deal=1)\n"
        "class Endless(type(cw.bot('expert'))):\n"
        "    slices = 0\n"
        "    def think(self, view):\n"
        "        while True:\n"
        "            for _ in super().think(view):\n"
        "                Endless.slices += 1\n"
        "                yield None\n"
        "t = cw.play(game, Endless())\nt"
    )
    table = notebook.surface()
    table.wait_for_paint()
    table.click(notebook.value("t.scene.target_of('5H')"))
    notebook.until("Endless.slices > 5")
    table.press("u")
    notebook.until("not game.played")
