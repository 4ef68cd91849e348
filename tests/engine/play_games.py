"""Run by both Pythons, which must print the same."""

import cardwidgets as cw

VARIANTS = [(cw.MatchingCards, {"deck": deck}, "forgetful") for deck in ("standard", "letters")]
for level in (1, 2, 3):
    VARIANTS.append((cw.CardMatch, {"level": level}, "perfect"))
    VARIANTS.append((cw.CardMatch, {"level": level, "deck": "shapes", "players": 2}, "hard"))
for player in ("random", "beginner", "sharp"):
    VARIANTS.append((cw.Matatu, {"rules": "c64"}, player))
    VARIANTS.append((cw.Matatu, {"rules": "uganda"}, player))
for switch in ("cut_card_under", "play_after_draw", "reshuffle"):
    VARIANTS.append((cw.Matatu, {switch: True, "cut_limit": 29}, "beginner"))
for players in (2, 3, 4, 6):
    VARIANTS.append((cw.Matatu, {"rules": "joker", "players": players}, "beginner"))
VARIANTS.append(
    (cw.Matatu, {"jokers": True, "players": 5, "hand": 4, "cut_limit": "none"}, "random")
)
VARIANTS.append((cw.CardMatch, {"players": 4}, "perfect"))

for style in ("wins", "knockout", "points"):
    match = cw.Match(cw.Matatu(7, rules="joker", players=4), style)
    while not match.over:
        match.play(cw.bot("sharp")(match.view()))
    print(match.record(), match.scores, cw.load(match.record()).winner, match.game.record())

for rules, options, name in VARIANTS:
    player = cw.bot(name)
    for step in range(18):
        game = rules(999_999_999 // 3**step, **options)
        while not game.over:
            game.play(player(game.view()))
        print(game.record(), game.winner, game.ending)
        game = cw.load(game.record().upper())
        game.undo()
        print(game)
        print(player.explain(game.view()), [tuple(e) for e in game.view().history[-1:]])
        for move in (3.5, True, "9c", "pass", " 7♥ "):
            try:
                game.play(move)
            except cw.IllegalMove as refusal:
                print(refusal.rule, str(refusal))
