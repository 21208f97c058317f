"""The commands `simulate` and `sweep`, and how they report."""
