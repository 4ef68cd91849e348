"""A game in play. Nothing here names a game: a scene says what its zones are."""
