"""Pinned digests. Once a release has stored worlds, a change here means a seam in every one of them."""
import pytest
from conftest import run_json

# Strips cross coasts, rivers and hills for few chunks. The last lies far out.
STRIPS = ["-6144,0,6144,32", "0,-6144,32,6144", "-29000000,29000000,-28990000,29000032"]
GOLDEN = {
    "continents": "0d35873c7da9207f",
    "island": "820c8411aebbec6b",
    "meander": "93fa60fac1ceb148",
    "highlands": "0ba5bbcf196e386e",
    "hills": "bf8b1353635dbaa6",
    "pyramids": "0340682e2854e0dc",
    "fractal": "88feb61856120f69",
    "wilds": "54a891689924b3be",
}


@pytest.mark.parametrize("preset", GOLDEN)
def test_a_preset_gives_its_golden_digest(tmp_path, preset):
    for strip in STRIPS:
        baked = run_json("bake", tmp_path / "world.db", "--seed", "1", "--preset", preset, "--area", strip)
    assert baked["digest"] == GOLDEN[preset]
