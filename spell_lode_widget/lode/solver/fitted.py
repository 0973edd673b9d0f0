"""The weights of `Outlook.features`. `python -m scripts.fit_lode` writes them."""

WEIGHTS = (1.472, 3.53, 0.18, -3.634, 2.779, 0.047, 0.481, -1.086, -0.442)
