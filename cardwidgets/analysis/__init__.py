"""Tournaments, exact solvers, the searching player and the coach. None of this goes on the Pico."""
