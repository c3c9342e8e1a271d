"""Pinned digests. Once a release has stored worlds, a change here means a seam in every one of them."""
import pytest
from conftest import run_json

# Strips cross coasts, rivers and hills for few chunks. The last lies far out.
STRIPS = ["-6144,0,6144,32", "0,-6144,32,6144", "-29000000,29000000,-28990000,29000032"]
GOLDEN = {
    "continents": "f28f894b6c2c6fbc",
    "island": "d982f360c97e4d07",
    "meander": "5271f19c62f38fd8",
    "highlands": "95fe95c7103fb411",
    "hills": "fb12d626c3ef5055",
    "pyramids": "26c248b795fd7c46",
    "fractal": "49c4edf599ded5f9",
    "wilds": "8080627c85a8feb5",
}


@pytest.mark.parametrize("preset", GOLDEN)
def test_a_preset_gives_its_golden_digest(tmp_path, preset):
    for strip in STRIPS:
        baked = run_json("bake", tmp_path / "world.db", "--seed", "1", "--preset", preset, "--area", strip)
    assert baked["digest"] == GOLDEN[preset]
