"""The `simulate` and `sweep` commands."""
