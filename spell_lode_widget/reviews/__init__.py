"""Judging a record's moves, and the model behind a replay."""
