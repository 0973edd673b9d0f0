"""What lessons know of Spellosion: its coach, its puzzles and its course."""
