"""Many games at once. Start at `runner.py`, which the library and the command share."""
