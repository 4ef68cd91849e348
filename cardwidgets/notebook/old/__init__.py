"""The fixed-size drawing of the old table, until walkthroughs and reviews have moved over."""
