"""What a class needs of any game: walkthroughs, and the results that students hand in."""
