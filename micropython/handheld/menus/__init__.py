"""Every page but the game itself. They are put away during play, to leave the game room."""
