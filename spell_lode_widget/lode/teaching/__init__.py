"""What lessons know of Spell Lode: its coach, its puzzles, its sandbox and its course."""
