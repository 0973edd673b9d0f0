"""What lessons know of Spell Lode: its coach, its puzzles and its course."""
