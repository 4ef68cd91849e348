"""The virtual handheld: the Pico's own program, drawn in a notebook."""
