"""A game kept as JSON Lines, and replayed through the rules. The format: docs/recordings.md."""
