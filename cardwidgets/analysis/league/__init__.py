"""Players from files, such as a folder that a class handed in. Each runs in a process of its own.

files.py finds them, and script.py runs one. child.py is the program in a player's process,
process.py talks to it, and runners.py keeps all the processes of one league.

This keeps one student's mistake away from the others. It is not a sandbox.
"""
