"""The live table, and the terminal that it takes over. Drawing needs rich."""
