"""The command line. `main` picks one of the commands, which use the other folders."""
