"""What any command needs: flags, prompts, files and signals. It knows no command."""
