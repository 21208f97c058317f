"""What changes when a human takes the first seat: a rule, two threads and a table."""
