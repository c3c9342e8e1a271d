"""A world made by the first release, which every later one must open and extend without a seam.

Run as a program (`make stored-world`), this file makes that world again.
"""
import json
import tempfile
from pathlib import Path

import pytest
import zstandard
from conftest import ROOT, run, run_json

PACKED = ROOT / "tests/data/format-1.db.zst"
EXPECTED = PACKED.with_name("format-1.json")


def area_around(place, radius):
    return "--radius", radius, "--center", f"{place['x']},{place['z']}"


def observe(path, place):
    """What must never change. This extends the world."""
    info, column = run_json("info", path), run_json("query", path, place["x"], place["z"])
    return {
        "place": place,
        "info": {key: info[key] for key in ("seed", "chunks", "bounds", "digest", "spawn", "generator")},
        "column": {key: column[key] for key in ("ground", "water", "biome", "flow", "runs")},
        "extended": run_json("bake", path, *area_around(place, 256))["digest"],
    }


@pytest.fixture
def stored(tmp_path):
    path = tmp_path / "stored.db"
    path.write_bytes(zstandard.ZstdDecompressor().decompress(PACKED.read_bytes()))
    return path


def test_the_first_releases_world_opens_and_extends(stored):
    expected = json.loads(EXPECTED.read_text())
    assert run_json("verify", stored, "--regenerate")["checked"] == expected["info"]["chunks"]
    assert observe(stored, expected["place"]) == expected
    run("verify", stored)


def rewrite(folder):
    scout, path = folder / "scout.db", folder / "stored.db"
    run("bake", scout, "--seed", "first release", "--radius", 1)
    found = run_json("locate", scout, "river")
    place = {"x": found["x"], "z": found["z"]}
    run("bake", path, "--seed", "first release", *area_around(place, 48))
    PACKED.parent.mkdir(exist_ok=True)
    PACKED.write_bytes(zstandard.ZstdCompressor(level=19).compress(path.read_bytes()))
    EXPECTED.write_text(json.dumps(observe(path, place), indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        rewrite(Path(scratch))
