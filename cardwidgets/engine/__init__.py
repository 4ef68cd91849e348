"""The rules of the games. These files also run on the Pico."""
