"""Tournaments, and what every coach shares. It names no game, and stays off the Pico."""
