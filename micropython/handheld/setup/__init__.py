"""The pages between games. They are put away when a game starts, to leave it room."""
