"""The features of a game's board, one module each. `boards.py` composes them into sessions."""
