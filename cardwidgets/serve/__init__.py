"""`cardwidgets play`: a game alone in a browser's window, for one person or for a room.

One Tornado process serves every table. A browser sends presses and its size over a WebSocket, and
gets back what to draw.
"""

VISITORS = 40  # the most in a room at once, unless the teacher asks for more
