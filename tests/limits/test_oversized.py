"""Past a limit comes a clear refusal, in a process whose memory and time are capped."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spell_lode_widget.core import limits
from tests.limits.oversized import CASES

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def raised(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    run = subprocess.run(
        [sys.executable, "-m", "tests.limits.oversized", *CASES],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "SPELL_LODE_HOME": str(folder)},
        stdout=subprocess.PIPE,
        timeout=300,
    )
    for file in folder.glob("huge.*"):
        file.unlink()
    return dict(map(json.loads, run.stdout.splitlines()))


@pytest.mark.parametrize("case", CASES)
def test_an_oversized_input_is_refused_with_its_limit(raised, case):
    assert raised.get(case, "accepted, or killed").startswith(CASES[case][1])


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    for name, value in vars(limits).items():
        if name.isupper() and name != "MB":
            figure = f"{value // limits.MB} MB" if name.endswith("BYTES") else f"{value:,} "
            assert f" {figure}" in page, name
