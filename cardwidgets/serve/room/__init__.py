"""A room: a class plays at a link, and the teacher sees the ranking."""
