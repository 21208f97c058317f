"""The command line. `main` has `parser` pick one of `commands/`, and runs it."""
