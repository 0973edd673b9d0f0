"""The two sets of rules, and the numbers that set Showdown apart from Classic.

In Showdown, cracking the secret scores a bonus and brings a new secret, so the total decides.
The numbers were tuned with `benchmarks/spellosion_showdown.py`. Records depend on them.
"""

from typing import Literal, TypeAlias

Rules: TypeAlias = Literal["classic", "showdown"]
RULES: tuple[Rules, ...] = ("classic", "showdown")

SHOWDOWN_ORBS = 2  # for each new tile
SQUARE_POINTS: dict[Rules, int] = {"classic": 1, "showdown": 2}
CRACK_BONUS = 15
HEAD_START = 5  # for the second player
MOST_SECRETS = 20  # in one deal; a smaller theme has one for each of its words
