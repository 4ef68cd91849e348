"""Drawing a table's scene. Nothing here names a game: a scene says what its zones are."""
