"""The pages that are always in memory: the title, the first menu, and a game in play."""
