"""Each command joins its flags to a game or a batch, and that to its views."""
