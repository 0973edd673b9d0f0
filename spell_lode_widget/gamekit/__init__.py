"""What every game is built from, and the protocols that it implements."""
