"""A game as text or JSON. Nothing here knows of flags."""
