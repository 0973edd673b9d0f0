"""What is kept on disk between runs: saved games, best scores, settings and progress."""
