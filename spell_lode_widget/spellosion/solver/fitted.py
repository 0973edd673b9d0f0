"""The engine's numbers. `python -m scripts.fit_spellosion` writes them, and tells what each is."""

SQUARES = {
    (2, 0, False, False): -1.15,
    (2, 0, False, True): 1.62,
    (2, 0, True, False): -1.83,
    (2, 0, True, True): 2.82,
    (2, 1, False, False): -0.76,
    (2, 1, False, True): 0.5,
    (2, 1, True, False): -2.39,
    (2, 1, True, True): 1.76,
    (3, 0, False, False): -1.28,
    (3, 0, False, True): 0.59,
    (3, 0, True, False): 0.34,
    (3, 0, True, True): 0.24,
    (3, 1, False, False): -1.68,
    (3, 1, False, True): 0.79,
    (3, 1, True, False): -0.7,
    (3, 1, True, True): 0.33,
    (3, 2, False, False): -0.12,
    (3, 2, False, True): -1.16,
    (3, 2, True, False): -0.89,
    (3, 2, True, True): -0.4,
    (4, 0, False, False): -3.52,
    (4, 0, False, True): 0.17,
    (4, 0, True, False): -1.21,
    (4, 0, True, True): 1.47,
    (4, 1, False, False): -1.27,
    (4, 1, False, True): 0.66,
    (4, 1, True, False): -1.78,
    (4, 1, True, True): 1.5,
    (4, 2, False, False): -2.32,
    (4, 2, False, True): 0.12,
    (4, 2, True, False): -0.53,
    (4, 2, True, True): -0.36,
    (4, 3, False, False): -1.26,
    (4, 3, False, True): -1.79,
    (4, 3, True, False): 0.36,
    (4, 3, True, True): -1.61,
}
KEPT = {
    "a": 1.35,
    "b": -2.19,
    "c": -0.96,
    "d": 0.49,
    "e": 1.73,
    "f": -2.82,
    "g": -1.0,
    "h": 2.45,
    "i": 0.29,
    "k": -2.64,
    "l": 0.02,
    "m": 1.36,
    "n": 1.13,
    "o": 2.07,
    "p": -0.08,
    "r": 2.14,
    "s": 5.81,
    "t": 0.57,
    "u": -2.28,
    "v": -5.77,
    "w": -0.89,
    "y": -0.37,
}
KEPT_TWICE = -3.09
KEPT_UNEVEN = -0.07
TEMPO = (0.96, 0.29, 0.11, -0.51, -1.6, 2.58, 11.88)
SPREAD = (5.5, 15.0, 26.5, 37.9, 40.9, 42.8, 39.7)
CLUE_CUTS = {
    "classic": (0.0, 0.023, 0.048, 0.095, 0.167, 0.326),
    "showdown": (0.0, 0.024, 0.062, 0.119, 0.22, 0.408),
}
CLUE_CHANCE = {"classic": 0.97, "showdown": 0.59}
GREEN_CHANCE = 0.34
FOLLOW_UP = (0.57, 0.21, -18.11)
CAUTION = 0.83
