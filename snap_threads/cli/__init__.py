"""The command line. `main` picks a command from `game` or `batches`."""
