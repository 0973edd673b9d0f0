"""Finding plays, hunting the secret, and choosing moves. All of it works from a view."""
