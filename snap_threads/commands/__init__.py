"""The program put together: flags joined to features. Start at `play.py`."""
