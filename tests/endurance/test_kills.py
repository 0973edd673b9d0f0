"""A real kernel, killed in the middle of play."""

import random
import time
from queue import Empty
from subprocess import DEVNULL

import pytest
from jupyter_client.manager import start_new_kernel

from spell_lode_widget import SpellLode

pytestmark = pytest.mark.slow

KILLS = 100
PLAY = """
from spell_lode_widget import SpellLode
game = SpellLode.resume()
while True:
    if len(game.state.moves) > 500:
        game = SpellLode()
    game.flag("a1")
    print(game.record.id, len(game.state.moves), flush=True)
"""


def printed(client, patience):
    """The next text that the kernel prints, or "" if it says nothing for a while."""
    try:
        while (message := client.get_iopub_msg(timeout=patience))["msg_type"] != "stream":
            assert message["msg_type"] != "error", message["content"]
    except Empty:
        return ""
    return message["content"]["text"]


def test_a_kernel_killed_at_random_moments_loses_no_accepted_move(home):
    moments = random.Random(0)
    for _ in range(KILLS):
        kernel, client = start_new_kernel(stderr=DEVNULL)
        client.execute(PLAY)
        output = printed(client, 60)
        time.sleep(moments.uniform(0, 0.1))
        kernel.shutdown_kernel(now=True)
        output += "".join(iter(lambda client=client: printed(client, 0.1), ""))
        client.stop_channels()
        id, moves = output.split("\n")[-2].split()
        assert len(SpellLode.resume(id, save=False).state.moves) >= int(moves)
    assert not (home / "damaged").exists()
