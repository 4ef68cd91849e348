"""How a scene looks. Nothing here knows of widgets: it all draws through a `Pen`."""
