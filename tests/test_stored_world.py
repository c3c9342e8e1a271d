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
# Each preset's settings as they were stored, since the presets themselves may change, and what they gave.
PRESETS = PACKED.with_name("format-1-presets.json.zst")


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


def bake_from(settings, place, folder):
    (folder / "settings.yaml").write_text(settings)
    path = folder / "preset.db"
    path.unlink(missing_ok=True)
    return run_json("bake", path, "--config", folder / "settings.yaml", *area_around(place, 128))["digest"]


def test_the_first_releases_settings_give_the_same_land(tmp_path):
    presets = json.loads(zstandard.ZstdDecompressor().decompress(PRESETS.read_bytes()))
    assert len(presets) >= 8
    digests = {name: bake_from(kept["settings"], kept["place"], tmp_path) for name, kept in presets.items()}
    assert digests == {name: kept["digest"] for name, kept in presets.items()}


def record_preset(name, folder):
    scout = folder / f"{name}.db"
    run("bake", scout, "--preset", name, "--seed", "first release", "--radius", 1)
    settings, place = run("config", scout).stdout, run_json("locate", scout, "river")
    return {"settings": settings, "place": place, "digest": bake_from(settings, place, folder)}


def rewrite_presets(folder):
    names = [preset["name"] for preset in run_json("presets")["presets"]]
    text = json.dumps({name: record_preset(name, folder) for name in names})
    PRESETS.write_bytes(zstandard.ZstdCompressor(level=19).compress(text.encode()))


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
        rewrite_presets(Path(scratch))
