"""`play --human`, and what is suggested after such a game."""
