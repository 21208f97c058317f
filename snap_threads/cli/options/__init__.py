"""From what the user typed to frozen, typed values."""
