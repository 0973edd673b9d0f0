"""The record of a game, as JSON and as a code. It is a format, and stores nothing."""
