"""The command line. `main` picks a command from `one_game` or `many_games`."""
