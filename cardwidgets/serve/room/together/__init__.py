"""A lesson with `--together`: classmates share tables, and the winners meet in the next round."""
