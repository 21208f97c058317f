"""What changes when a person takes the first seat: a rule, two threads and their table."""
