"""Joins screen/ to Jupyter, by ipycanvas and anywidget. The virtual handheld is here too."""
