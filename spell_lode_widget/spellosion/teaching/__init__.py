"""What lessons know of Spellosion: its coach, its puzzles, its sandbox and its course."""
