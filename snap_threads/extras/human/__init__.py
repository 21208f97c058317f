"""What changes when a human takes the first seat: the rules, the table and a thread."""
