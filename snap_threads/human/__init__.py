"""What changes when a human takes the first seat: the rules, a thread and a range."""
