"""A module for each command, whose `run` goes from its arguments to its output."""
