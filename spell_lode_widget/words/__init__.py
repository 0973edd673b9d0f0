"""Word lists: what counts as a word, the `Lexicon`, and reading a teacher's file."""
