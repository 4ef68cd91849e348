"""The table that `cw.play` shows: its widget, chooser and menu, and what the browser keeps."""
