"""`cardwidgets play`: a game alone in a browser's window, for one person or for a room.

Voilà runs a notebook from pages/ for each browser tab, in a kernel of its own. `game_page` and
`teacher_page` run in those kernels; the rest runs in the server.
"""
