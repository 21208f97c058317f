"""The command line: options, questions, commands and the views of a game."""
