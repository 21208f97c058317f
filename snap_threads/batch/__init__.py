"""Many games at once: their numbers go out in tasks, and an outcome of each comes back."""
