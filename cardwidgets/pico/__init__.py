"""Two ways of saving room on a Pico. The engine uses them, but no game needs to know of them."""
