"""Where everything in a scene goes, for a canvas of any size. It knows zones, and no game."""
