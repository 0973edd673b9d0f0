"""Records of games, as files and as codes, and the store of saves and best scores."""
