"""One game, told in lines of text."""
