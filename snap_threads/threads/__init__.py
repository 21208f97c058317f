"""A game on threads: a referee and the players, around one table with one lock."""
