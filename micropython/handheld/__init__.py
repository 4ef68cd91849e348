"""The pocket console. Start reading at app.py."""

FOLDER = __file__[: __file__.rfind("__init__")]  # MicroPython has no os.path
