"""A friend in another browser: rooms, remote seats and network settings."""
