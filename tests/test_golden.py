"""Pinned digests. Once a release has stored worlds, a change here means a seam in every one of them."""
import pytest
from conftest import run_json

# Strips cross coasts, rivers and hills for few chunks. The last lies far out.
STRIPS = ["-6144,0,6144,32", "0,-6144,32,6144", "-29000000,29000000,-28990000,29000032"]
GOLDEN = {
    "continents": "3a4640af70f8d4d5",
    "island": "9c2deedba24201b4",
    "meander": "e2aceef107781fde",
    "highlands": "e0c3e6891aeff373",
    "hills": "4f9ce2dedd4e4bbc",
    "pyramids": "7f81a55a668afea7",
    "fractal": "b5498fed36ab9719",
    "wilds": "19982f3e4273400c",
}


@pytest.mark.parametrize("preset", GOLDEN)
def test_a_preset_gives_its_golden_digest(tmp_path, preset):
    for strip in STRIPS:
        baked = run_json("bake", tmp_path / "world.db", "--seed", "1", "--preset", preset, "--area", strip)
    assert baked["digest"] == GOLDEN[preset]
