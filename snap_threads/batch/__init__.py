"""Many games at once. The way in is `runner.py`."""
