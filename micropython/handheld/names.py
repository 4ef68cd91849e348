"""Empty here. `flash` lists every name of the program in it: see cardwidgets/deploy/names.py."""
