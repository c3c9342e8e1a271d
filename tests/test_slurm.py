"""What the Slurm script refuses before it submits anything. `make test-slurm` runs it on a real Slurm."""
import os
import subprocess

import pytest
from conftest import BINARY, ROOT

REQUEST = ["--seed", "1", "--set", "world.cell_size=2048", "--radius=64"]


@pytest.mark.parametrize("arguments, words", [
    ([], "Usage"),
    (["--time", "60", "w.db", "2", *REQUEST], "--name=value"),
    (["w.db", "0", *REQUEST], "SHARDS"),
    (["taken.db", "2", *REQUEST], "exists already"),
    (["w.db", "2", *REQUEST, "--order", "rows"], "'--order' is not a flag"),
    (["w.db", "2", *REQUEST, "--preset", "islnd"], "island"),
    (["w.db", "2", *REQUEST, "--center"], "--center needs a value"),
    (["w.db", "2", *REQUEST[:-1]], "needs an area"),
])
def test_a_mistake_exits_2_and_leaves_nothing(tmp_path, arguments, words):
    (tmp_path / "taken.db").touch()
    result = subprocess.run([ROOT / "slurm/worldbake-slurm", *arguments], capture_output=True, text=True,
                            cwd=tmp_path, env={**os.environ, "WORLDBAKE": str(BINARY)})
    assert result.returncode == 2 and words in result.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["taken.db"]
