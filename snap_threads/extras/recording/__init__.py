"""A game kept as JSON Lines and replayed through the rules. See docs/recordings.md."""
