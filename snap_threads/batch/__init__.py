"""Many games at once: their numbers go out in tasks, and a record of each comes back."""
