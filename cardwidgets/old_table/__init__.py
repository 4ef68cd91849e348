"""The flow of play: keys and pointers in; a scene, sounds and "wake me in N ms" out.

Nothing here draws or reads a clock, so the notebook and the Pico run these same files.
"""
