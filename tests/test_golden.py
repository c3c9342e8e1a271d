"""Pinned digests. Once a release has stored worlds, a change here means a seam in every one of them."""
import pytest
from conftest import run_json

# Strips cross coasts, rivers and hills for few chunks. The last lies far out.
STRIPS = ["-6144,0,6144,32", "0,-6144,32,6144", "-29000000,29000000,-28990000,29000032"]
GOLDEN = {
    "continents": "664caf684a0cd49c",
    "island": "957b0b174e1ffebd",
    "meander": "98735902571a893f",
    "highlands": "bd92f2f41481e68c",
    "hills": "47f6f6ab20ee80f2",
    "pyramids": "591a72a485612042",
    "fractal": "0cd5b023597ecab3",
    "wilds": "16de4699b55bd073",
}


@pytest.mark.parametrize("preset", GOLDEN)
def test_a_preset_gives_its_golden_digest(tmp_path, preset):
    for strip in STRIPS:
        baked = run_json("bake", tmp_path / "world.db", "--seed", "1", "--preset", preset, "--area", strip)
    assert baked["digest"] == GOLDEN[preset]
