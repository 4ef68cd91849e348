"""Each game, played to its end in a real JupyterLab."""

from playwright.sync_api import expect

IMPORT = "import cardwidgets as cw\n"


def test_matching_cards_from_the_chooser_by_typing_and_clicking(lab):
    notebook = lab.open(IMPORT + "t = cw.play()\nt")
    table = notebook.surface()
    table.root.get_by_label("Deal number").fill("42")
    table.root.get_by_label("Your name").fill("Team Red")
    table.button("Play").click()
    expect(table.canvas).to_be_focused()
    order = notebook.value("sorted(range(52), key=lambda i: t.game.view().key(t.game.cards[i]))")
    for first, second in zip(order[::2], order[1::2]):
        table.press(*str(first + 1), "Enter")
        table.click(second)
    expect(table.spoken).to_contain_text("Team Red won! Pairs found: 26 of 26. Lives left: 52.")
    table.press("Enter")
    notebook.until("not t.game.played and t.game.deal != 42")


def test_card_match_for_two_with_a_mouse_and_the_keys(lab):
    notebook = lab.open(IMPORT + "t = cw.play(cw.CardMatch(7, deck='shapes', players=2))\nt")
    table = notebook.surface()
    order = notebook.value("sorted(range(48), key=lambda i: t.game.cards[i])")
    table.click(order[0])
    table.click(order[-1])
    expect(table.spoken).to_contain_text("Player 2: Pick the first card.")
    for first, second in zip(order[::2], order[1::2]):
        table.click(first)
        notebook.until(f"t.game.open == {first + 1}")
        cursor, left = notebook.value(
            "t.table.cursor, [m - 1 for m in [*t.game.moves(), t.game.open]]"
        )
        steps = sum(1 for at in left if 0 < (at - cursor) % 48 <= (second - cursor) % 48)
        table.press(*["ArrowRight"] * steps, "Enter")
    expect(table.spoken).to_contain_text("Player 2 won!")
    expect(table.spoken).to_contain_text("Player 2: pairs 24, tries 24 (100%)")


def test_matatu_against_the_computer_and_its_review(lab):
    notebook = lab.open(IMPORT + "t = cw.play(cw.Matatu(3, rules='uganda'))\nt")
    table = notebook.surface()
    table.canvas.focus()
    while notebook.until("t.game.over and 'over' or t.table.waiting()") != "over":
        move, made = notebook.value("cw.bot('beginner')(t.game.view()), len(t.game.played)")
        if move in ("draw", "pass"):
            table.press(move[0])
        else:
            table.click(notebook.value(f"t.scene.faces.index({move.split(':')[0]!r})"))
            if ":" in move and notebook.until("t.game.over or bool(t.scene.dialog)"):
                table.press(move[-1].lower())
        notebook.until(f"t.game.played[{made}:{made + 1}] == [{move!r}] or t.game.over")
    expect(table.spoken).to_contain_text("Play again, choice 1 of 4")
    expect(table.root.locator(".cw-log")).to_contain_text("Sharp played")
    table.click(3)
    table.button("Back to the game").click()
    expect(table.button("Undo")).to_be_visible()
    expect(table.root.locator(".cw-error")).to_be_empty()


def test_touch_is_enough_on_a_phone(lab):
    cell = IMPORT + "t = cw.play(cw.CardMatch.setup('AH AS 2D 2C', level=2))\nt"
    notebook = lab.open(cell, has_touch=True, viewport={"width": 400, "height": 900})
    notebook.command("application:toggle-left-area")
    table = notebook.surface()
    expect(table.root.locator(".cw-status")).to_be_visible()
    assert table.canvas.bounding_box()["width"] < 400
    for target in range(4):
        table.canvas.tap(position=table.spot(target))
        notebook.until(f"len(t.game.played) == {target + 1}")
    expect(table.root.locator(".cw-status")).to_contain_text("You won!")
