"""The games in Jupyter: the table, its pictures, and what is built on them."""
