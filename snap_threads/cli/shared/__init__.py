"""The modules that at least two of `one_game`, `many_games` and `live` use."""
