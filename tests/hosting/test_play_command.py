"""The command up to the moment when it listens. Here it never does."""

import errno
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from cardwidgets.cli import build_parser, main
from cardwidgets.engine.register import GAMES
from cardwidgets.serve import server
from cardwidgets.serve.addresses import network_addresses
from cardwidgets.serve.choice import choice_from


@pytest.fixture(autouse=True)
def asked(monkeypatch, tmp_path):
    """The addresses and ports that it tried. Each is in use."""
    tried = []

    def refuse(port, address, family, backlog):
        tried.append((address, port))
        raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(server, "bind_sockets", refuse)
    monkeypatch.chdir(tmp_path)
    return tried


@pytest.mark.parametrize("flags, address", [([], "127.0.0.1"), (["--share"], "0.0.0.0")])
def test_only_a_room_would_listen_beyond_loopback(flags, address, asked, capsys, tmp_path):
    assert main(["play", "matatu", "--port", "9", *flags]) == 1
    assert asked == [(address, 9)]
    assert "Cannot use port 9: Address already in use" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_with_no_port_given_the_next_ones_are_tried(asked):
    main(["play"])
    assert [port for _, port in asked[:3]] == [8866, 8867, 8868]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("poker", 'not "poker"'),
        ("matatu --deal x", 'not "x"'),
        ("matatu --deal 4 players=9", 'not "9"'),
        ("--deal 3", "No game is named"),
        ("matatu joker", 'no option called "joker"'),
        ("matatu rules=texas", 'not "texas"'),
        ("matatu deal=1 --deal 2", "given twice"),
        ("--deck missing.csv", "missing.csv"),
        ("--captions", "add --deck"),
        ("matatu --visitors 3", "add --share"),
        ("matatu --new", "add --share"),
        ("--game missing.py", "Cannot read missing.py"),
        ("--game whist", "needs a Python file"),
        ("matatu --share --hand-ins missing/7B.txt", "Cannot save hand-ins in"),
    ],
)
def test_a_mistake_is_explained_before_anything_listens(arguments, cause, asked, capsys):
    assert main(["play", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err and not asked


def test_a_deck_is_read_once_and_says_what_was_assumed(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(GAMES, "decks", {})
    (tmp_path / "animals.csv").write_text("cat,kkapa\ndog,mbwa\ncow,nte\nhen,nkoko\n")
    command = "play pairs=2 --deck animals.csv --heading yes --deal 3".split()
    choice = choice_from(build_parser().parse_args(command))
    name = choice.deck
    assert choice.query() == f"game=card-match&pairs=2&deal=3&deck={name}"
    assert GAMES.decks[name].pairs == [("dog", "mbwa"), ("cow", "nte"), ("hen", "nkoko")]
    assert "3 pairs, starting with" in capsys.readouterr().out


@pytest.mark.parametrize("flag", ["--port=70000", "--port=x", "--visitors=0"])
def test_impossible_numbers_are_refused(flag, capsys):
    with pytest.raises(SystemExit):
        main(["play", "--share", flag])
    assert f"argument {flag.split('=')[0]}" in capsys.readouterr().err


def test_the_link_has_the_likeliest_address_and_nothing_is_sent_to_find_it(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "unplugged": "10.0.0.2",
        "vEthernet (WSL)": "172.20.0.1",
        "Wi-Fi": "192.168.1.5",
    }
    listed = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address in adapters.items()
    }
    up = {name: SimpleNamespace(isup=name != "unplugged") for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: up)
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    assert network_addresses() == ["192.168.1.5", "169.254.3.4", "172.17.0.1", "172.20.0.1"]


@pytest.mark.parametrize("arguments", ["play matatu --deal 4 --rules=joker", "pull a b=c"])
def test_a_word_that_belongs_nowhere_is_named(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert "unrecognized arguments: " + arguments.split()[-1] in capsys.readouterr().err


@pytest.mark.parametrize(
    "one, other, same",
    [
        ("matatu players=3 rules=joker", "Matatu rules=joker players=3 --port=9000", True),
        ("matatu --deal 42", "matatu deal=42 --visitors=9", True),
        ("matatu --deal 42", "matatu --deal 43", False),
        ("matatu --deal 42", "matatu", False),
    ],
)
def test_which_commands_mean_the_same_lesson(one, other, same):
    parsed = [build_parser().parse_args(["play", *words.split()]) for words in (one, other)]
    assert (choice_from(parsed[0]).command() == choice_from(parsed[1]).command()) == same


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("@cw.game", "", "has no game in it"),
        ("SUITS = {", "SUITS = {1 / 0: 0, ", "ZeroDivisionError"),
        ("SUITS = {", "SUITS = {{", "SyntaxError"),
        ("apply(self, move):\n", "apply(self, move):\n        self.stock.pop()\n", "not served"),
    ],
)
def test_a_faulty_game_of_ones_own_is_not_served(old, new, cause, asked, capsys, tmp_path):
    rules = (Path(__file__).parents[1] / "authors" / "crazy_eights.py").read_text()
    (tmp_path / "eights.py").write_text(rules.replace(old, new, 1))
    assert main(["play", "--game", "eights.py"]) == 1
    assert cause in capsys.readouterr().err and not asked
