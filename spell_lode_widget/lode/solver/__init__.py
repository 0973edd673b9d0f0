"""Odds, proofs, words, hints and the autoplayer. All of it works from a view, so none can cheat."""
