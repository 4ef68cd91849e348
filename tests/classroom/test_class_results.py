import csv
import datetime
import io
import textwrap

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw


def match(misses=0, deal=42, pairs=24):
    """A record of solitaire Card Match that takes `pairs + misses` tries."""
    game = cw.CardMatch(deal=deal, deck="shapes")
    order = sorted(range(1, 49), key=lambda position: game.cards[position - 1])
    for position in [order[0], order[-1]] * misses + order[: 2 * pairs]:
        game.play(position)
    return game.record()


def played_out(game, *players):
    while not game.over:
        game.play(players[game.turn](game.view()))
    return game


A, B, C = match(9), match(2), match(5)
EXPECTED = [(1, "Zoë", 26), (2, "Student 3", 29), (3, "Élève Un", 33)]
LUCKY = "too lucky for a perfect memory (under 1 in a million)"
ROWS = [("Élève Un", A), ("Zoë", B), ("Student 3", C)]


def table(source, **options):
    results = cw.class_results(source, **options)
    assert results.problems == []
    return [(line.rank, line.name, line.score) for line in results.standings]


def lines(pattern):
    return "".join(pattern.format(name, record) + "\n" for name, record in ROWS)


def wrapped(wrap):
    return "\n".join(wrap(f"{name}: {record}") for name, record in ROWS)


FORMS = {
    "space": lines("{} {}"),
    "colon": lines("  {}:  {}"),
    "dash": lines("{} - {}."),
    "comma": lines("{},{}"),
    "tab": lines("{}\t{}"),
    "semicolon": "Name;Record\n" + lines("{};{};;"),
    "quoted": '"Name","Record"\n' + lines('"{}","{}"'),
    "python output": lines("{}: '{}'"),
    "curly quotes": lines("{} “{}”"),
    "record first": "Record,Name\n" + lines("{1},{0}"),
    "record first, no header": lines("{1};{0}"),
    "title and empty rows": "sep=;\nClass 7B;\n;\nNom;Partie\n\n" + lines("{};{}\n;"),
    "title alone": "Our cardwidgets 2030 results\n" + lines("{}: {}"),
    "header again": "Name,Record\n" + lines("{},{}\nName,Record"),
    "markdown": "| Name | Record |\n|---|---|\n" + lines("| {} | {} |"),
    "fenced": "```csv\n" + lines("{},{}") + "```",
    "form": "Timestamp,Email,Your name,Paste your game,Remark\n"
    + lines('2030/01/02 9:15:00 AM GMT+3,s@example.org,{},"{}\n","fun,\nand ""hard"""'),
    "numbers and times, no header": lines("7,02.01.2030 09:15,{},{}"),
    "student number": "Student ID,Student,Record\n" + lines("s123,{},{}"),
    "mixed separators": f"Élève Un;{A}\nZoë\t{B}\nStudent 3, {C}",
    "chat": lines("{}:\n{}\n"),
    "wrapped at words": wrapped(lambda line: textwrap.fill(line, 72, break_on_hyphens=False)),
    "wrapped anywhere": wrapped(lambda s: "\n".join(s[i : i + 80] for i in range(0, len(s), 80))),
    "wrapped in a cell": "\n".join(f'{n},"{textwrap.fill(r, 60)}"' for n, r in ROWS),
    "upper case": "\n".join(f"{name},{record.upper()}" for name, record in ROWS),
    "web page spaces": lines("{}: {}").replace(" ", "\xa0").replace("deal", "\u200bdeal"),
    "accents apart": lines("{},{}").replace("ë", "e\u0308"),
    "remarks": lines("{}: {} thanks"),
    "remarks with commas": lines("{}: {}, I think; bye!"),
    "a word first": lines("{}: here it is {}!"),
    "bullets": lines("- **{}**: `{}`"),
    "numbered": lines("12. {} ({})"),
    "one line": lines("{} {}").replace("\n", " "),
    "one line with commas": lines("{}: {}").replace("\n", ", "),
    "quoted reply": textwrap.indent(wrapped(lambda line: textwrap.fill(line, 40)), "> "),
    "WhatsApp": lines("\u200e[12/03/2026, 10:10:22] {}: {}"),
    "WhatsApp, American": lines("[3/12/26, 10:10:22\u202fAM] ~ {}: mine, at last {}, ok"),
    "WhatsApp on Android": lines("12/03/2026, 10:10 - {}: {}"),
    "WhatsApp on the web": lines("[10:10 am, 12/03/2026] {0}: hello\n[10:11] {0}: done\n{1}"),
    "WhatsApp, saved from a sheet": lines('"[12/03/2026, 10:10:22] {}: {}"'),
    "WhatsApp, opened as CSV": lines("[12/03/2026; 10:10:22] {}: {}"),
    "WhatsApp in Finnish": lines("[12.03.26, 10.10.22] {}: {}"),
    "WhatsApp in Chinese": lines("[2026/3/12 下午3:15:22] {}: {}"),
    "a log": lines("2026-03-12T10:15:22Z {}: {}"),
    "dated": lines("12/03/2026 {}: {}"),
    "comments": lines("{}\n2 minutes ago\n{}"),
    "older comments": lines("{}\n12 September\n{}"),
    "forwarded": lines("From: {} <s@example.org>\nSent: 12 March 2026 10:15\nSubject: Hi\n\n{}"),
    "a title with a time": "Results 12/03/2026 10:15\n" + lines("{} {}"),
    "a title with a time, and a header": "Saved 10:15\nName,Level,Record\n" + lines("{},a,{}"),
    "names after": lines("{1} - {0}"),
    "one line with thanks": lines("{}: {} thanks!").replace("\n", " "),
    "name and record in one cell": "Email,Your name and record\n" + lines("s@example.org,{}: {}"),
    "an opponent's name": "Opponent name,Your name,Record\n" + lines("sharp,{},{}"),
    "Telegram": lines("{}, [12.03.2026 10:10]\n{}\n"),
    "Discord": lines("{} — Today at 10:15 AM\n{}"),
    "Slack": lines("{}  10:15 AM\n{}"),
    "Teams": lines("[Yesterday 10:15] {}\n{}"),
    "Meet": lines("{}\n10:15 AM\n{}"),
    "time above the name": lines("10:15 AM\n{}\n{}"),
    "Zoom": lines("10:15:22 From {} to Everyone:\n\t{}"),
    "Zoom, saved": lines("10:15:22\t{}:\t{}"),
    "email": lines("On Thu, 12 Mar 2026 at 10:15, {} <s@example.org> wrote:\n> {}"),
    "a word in the record's cell": "Name,Record\n" + lines("{},here it is {}"),
    "a class, no header": lines("{},7B,{}"),
    "two names for each": "ID,Start time,Email,Name,Your name,Your game\n"
    + lines("1,3/12/26 10:15:22,anonymous,{0},{0},{1}"),
    "an empty name column": "ID,Email,Name,Name2,Record\n" + lines("1,anonymous,,{},{}"),
    "another language": "Отметка времени,Имя,Запись\n" + lines("12.03.2026 10:15:22,{},{}"),
    "old Mac lines": lines("{},{}").replace("\n", "\r"),
}


@pytest.mark.parametrize("form", FORMS)
def test_lists_as_people_write_them(form):
    assert table(FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_as_people_save_them(encoding, tmp_path):
    path = tmp_path / "class"
    path.write_bytes(FORMS["semicolon"].replace("\n", "\r\n").encode(encoding))
    with path.open("rb") as file:
        for source in (path, str(path), memoryview(path.read_bytes()), file):
            assert table(source) == EXPECTED
    assert ("cp1252" in repr(cw.class_results(path))) == (encoding == "cp1252")


@pytest.mark.parametrize("width", [*range(20, 60, 3), 40, 80])
@pytest.mark.parametrize("wrap", ["editor", "terminal", "terminal, trimmed"])
def test_a_record_wrapped_at_any_width(wrap, width):
    def fold(line):
        if wrap == "editor":
            return textwrap.fill(line, width)
        pieces = [line[at : at + width] for at in range(0, len(line), width)]
        return "\n".join(map(str.rstrip, pieces) if "trimmed" in wrap else pieces)

    assert table(wrapped(fold)) == EXPECTED


def form(header, *rows):
    return "\n".join([header, *[f"3/12/2026 10:15:22,{row}" for row in rows]])


def test_a_form_that_asks_no_name_goes_by_address():
    text = form(
        "Timestamp,Email Address,Class,Paste your record",
        f"s1@example.org,7B,{A}",
        f"s2@example.org,7B,{B}",
    )
    expected = [(1, "s2@example.org", 26), (2, "s1@example.org", 33)]
    assert table(text) == table(text.partition("\n")[2]) == expected


@pytest.mark.parametrize(
    ("title", "one", "other"),
    [("Email", "s1@example.org", "s2@example.org"), ("Class", "7A", "7B"), ("Student ID", 1, 2)],
)
def test_two_students_of_one_name_are_both_ranked(title, one, other):
    text = form(f"Timestamp,{title},Name,Record", f"{one},Student,{A}", f"{other},Student,{B}")
    assert table(text) == [(1, "Student", 26), (2, "Student", 33)]


def test_the_first_go_in_a_chat_counts():
    text = f"[12/03/2026, 10:10:22] Student 1: {A}\n[12/03/2026, 10:19:01] Student 1: {B}"
    assert table(text) == [(1, "Student 1", 33), (None, "Student 1", 26)]


def test_a_chat_lists_who_sent_no_record():
    text = f"[10:10] Student 2: hello\n[10:11] Student 1: {A}\n[10:12] Student 2: how?"
    assert cw.class_results(text).problems == [(1, "Student 2", "They sent no record.")]


def test_a_list_forwarded_in_one_message_keeps_its_names():
    assert table("[10:10] Teacher: collected\n" + lines("{}: {}")) == EXPECTED


def test_a_guessed_column_is_owned_up_to_and_can_be_settled():
    text = lines("Blue,{},{}")
    assert "name_column=" in repr(cw.class_results(text))
    assert table(text, name_column=2) == EXPECTED
    titled = "Name,Known as,Record\n" + text
    assert table(titled, name_column="known AS") == EXPECTED
    with pytest.raises(ValueError, match="Name, Known as, Record; not 'Nick'"):
        cw.class_results(titled, name_column="Nick")


@pytest.mark.parametrize("header", ["Timestamp,Class,Record", ""])
def test_a_class_is_not_taken_for_a_name(header):
    text = form(header, f"7B,{A}", f"7B,{B}")
    assert table(text) == [(1, "(line 3)", 26), (2, "(line 2)", 33)]
    assert "name_column=" in repr(cw.class_results(text))


@pytest.mark.parametrize("header", ["Time,How was it?,Class,Record", "Time,Name,Nickname,Record"])
def test_a_doubtful_title_is_owned_up_to(header):
    assert "name_column=" in repr(cw.class_results(form(header, f"fun,7B,{A}")))


def test_a_workbook_as_microsoft_forms_exports_it(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Class 7B"])
    book.active.append([])
    book.active.append(["ID", "Start time", "Email", "Name", "Paste your record"])
    for number, (name, record) in enumerate(ROWS, 1):
        when = datetime.datetime(2026, 3, 12, 10, number)
        book.active.append([number, when, "anonymous", name, textwrap.fill(record)])
    book.create_sheet("Notes")
    book.save(tmp_path / "form.xlsx")
    assert table(tmp_path / "form.xlsx") == EXPECTED
    results = cw.class_results((tmp_path / "form.xlsx").read_bytes())
    assert [line.line for line in results.standings] == [5, 6, 4]
    assert "and not “Notes”" in repr(results)


def test_another_encoding_can_be_named():
    assert table(f"Żółw,{A}".encode("cp1250"), encoding="cp1250") == [(1, "Żółw", 33)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f'"Red, Team",{A}', "Red, Team"),
        (f"Red, Team, {A}", "Red, Team"),
        (f"Name,Record\nRed, Team,{A}", "Red, Team"),
        (f"Red, Team: {A}", "Red, Team"),
        (f"Red, Team;{A}", "Red, Team"),
        (f"First name;Surname;Class;Record\nTeam;Red;7B;{A}", "Team Red"),
        (f'"Red" Team,{A}', '"Red" Team'),
        (f"17,{A}", "17"),
        (f"cardwidgets fan {A}", "cardwidgets fan"),
        (f"\n{A}", "(line 2)"),
        (f"Name,Class,Record\n,7B,{A}", "(line 2)"),
    ],
)
def test_names(text, name):
    assert table(text) == [(1, name, 33)]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (A[:-6], "moves=66 but holds 64"),
        (A.replace("moves=66", "moves=67") + " 99", "Move 67"),
        (A.replace("cardwidgets 3", "cardwidgets 99"), "newer"),
        (A[5:], "start of this record"),
        ('"' + A[:90], "Copy the whole"),
        ('"I forgot', "no record"),
        ("", "no record"),
        ("I lost my record", "no record"),
    ],
)
@pytest.mark.parametrize("line", [2, 3, 5])
def test_one_bad_line_is_named_and_the_rest_are_kept(bad, reason, line):
    rows = ["Name,Record", *lines("{},{}").splitlines()]
    rows.insert(line - 1, "Student 9," + bad)
    results = cw.class_results("\n".join(rows))
    assert [(s.rank, s.name, s.score) for s in results.standings] == EXPECTED
    (problem,) = results.problems
    assert problem.line == line and "Student 9" in problem.text and reason in problem.reason
    assert all("Student 9" in shown for shown in (repr(results), results.to_csv()))


def test_a_first_line_without_a_record_is_never_lost():
    assert "Line 1 was taken for a heading: Student 9" in repr(
        cw.class_results(f"Student 9\nx {A}")
    )


def test_a_claimed_score_counts_for_nothing():
    assert table(f"Name,Tries,Record\nStudent 1,24,{A}") == [(1, "Student 1", 33)]


def test_ties_repeats_copies_and_unfinished_games():
    handed_in = [("a", match(1, pairs=3)), ("a", A), ("A", A), ("a", B), ("b", C), ("c", C)]
    results = cw.class_results([f"{name},{record}" for name, record in handed_in])
    assert [(s.rank, s.name, s.result, s.note.split("; ")[-1]) for s in results.standings] == [
        (1, "b", "won", LUCKY),
        (1, "c", "won", "same moves as b"),
        (3, "a", "won", LUCKY),
        (None, "a", "unfinished", "stopped after 8 moves"),
        (None, "a", "won", "same name as line 2, which counts"),
    ]


def test_another_deal_or_game_is_not_ranked_against_the_class():
    other = played_out(cw.CardMatch(deal=42), cw.bot("hard")).record()
    results = cw.class_results(f"x,{match(deal=7)}\ny,{other}\n" + lines("{},{}"))
    assert [(s.rank, s.name, s.score) for s in results.standings[:3]] == EXPECTED
    assert [(s.rank, s.name) for s in results.standings[3:]] == [(None, "x"), (None, "y")]


def test_a_class_that_shares_no_deal_is_ranked_with_a_caution():
    text = "\n".join(f"Student {n} {match(5 - n, deal=n)}" for n in (1, 2, 3))
    assert [name for _, name, _ in table(text)] == ["Student 3", "Student 2", "Student 1"]
    assert "The deals differ" in repr(cw.class_results(text))


def test_matching_cards_goes_by_lives_and_then_pairs():
    games = {n: played_out(cw.MatchingCards(42), cw.bot(n)) for n in ("random", "easy", "perfect")}
    results = cw.class_results([f"{name} {game.record()}" for name, game in games.items()])
    assert [(s.rank, s.name, s.result, s.score, s.pairs) for s in results.standings] == [
        (1, "perfect", "won", games["perfect"].lives, 26),
        (2, "easy", "lost", 0, games["easy"].score),
        (3, "random", "lost", 0, games["random"].score),
    ]


def test_matatu_goes_by_the_margin_from_the_students_seat():
    game = cw.Matatu.setup(hands=["9S", "KC 4C"], top="9H", cut_suit="H")
    game.play("9S")
    assert table(f"a {game.record()}") == [(1, "a", 17)]
    assert table(f"a {game.record()}", seat=1) == [(1, "a", -17)]


NAMES = ["<img src=x onerror=alert(1)>", 'a "b" \'c', "🎴 名", "\u202eשלום", "=1+1", r"$\x$ $y$"]


@pytest.mark.filterwarnings("error::UserWarning")
def test_names_stay_text(tmp_path):
    names = [*NAMES, "x" * 10_000]
    file = io.StringIO()
    csv.writer(file).writerows((name, match(misses)) for misses, name in enumerate(names))
    results = cw.class_results(file.getvalue() + "<b>bold</b>,=2+2\n")
    assert [line.name for line in results.standings] == names
    page = results._repr_html_()
    assert "&lt;img src=x" in page and page.count("<img") == 1
    assert not any(text in page for text in ("<b>", "\u202e", "x" * 100))

    results.to_csv(tmp_path / "out.csv")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as saved:
        exported = [row["name"] for row in csv.DictReader(saved)]
    assert exported[:7] == ["'=1+1" if name == "=1+1" else name for name in names]


def test_the_export_reads_back():
    assert table(cw.class_results(FORMS["comma"]).to_csv()) == EXPECTED


def test_the_plot_has_the_tables_scores_and_par():
    axes = cw.class_results(FORMS["comma"]).plot().axes[0]
    assert [bar.get_width() for bar in axes.patches] == [26, 29, 33]
    assert axes.get_yticklabels()[0].get_text().endswith("1. Zoë")
    assert axes.lines[0].get_xdata()[0] == pytest.approx(36.7847, abs=1e-4)


@pytest.mark.parametrize(
    ("source", "error", "words"),
    [
        ("no such class.csv", FileNotFoundError, "no such class.csv"),
        (b"PK\x03\x04 a workbook", ValueError, "as CSV"),
        pytest.param("a\n" * 100_001, ValueError, "100,000 lines", id="too long"),
        (42, TypeError, "of type int"),
    ],
)
def test_what_is_not_a_list_is_refused(source, error, words):
    with pytest.raises(error, match=words):
        cw.class_results(source)


def test_an_empty_list_says_what_to_do():
    results = cw.class_results("\n")
    assert "no records yet" in results._repr_html_()
    with pytest.raises(ValueError, match="nothing to plot"):
        results.plot()


PIECES = st.sampled_from([*'",;\t|\n\r\0\ud800', "cardwidgets 1 matatu deal=", "Name", A, A[:70]])


@settings(max_examples=150)
@given(st.lists(PIECES | st.text(max_size=5), max_size=12).map("".join))
@pytest.mark.slow
def test_no_rubbish_between_two_students_loses_either(rubbish):
    results = cw.class_results(f"First,{B}\n{rubbish}\nLast,{C}\n")
    assert {B, C} <= {line.record for line in results.standings}
    assert repr(results).encode() and results.to_csv()
