"""Keeping users' text as text in a CSV file."""


def as_text(cell: object) -> object:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula.

    Numbers pass unchanged. Quoting is left to the csv module.
    """
    if not isinstance(cell, str):
        return cell
    formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r", "\n"))
    return "'" + cell if formula else cell
