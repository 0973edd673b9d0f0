"""What every game is built from: cells, words, errors, chance and the `Game` protocol."""
