"""The commands `play` and `replay`, and how they tell of a game."""
