"""All that a browser shows: the art, the layout, the sheets, Review and the walkthroughs."""
