"""Every compiler, optimisation and CPU gives one world. `make test-builds` runs this."""
import os
import subprocess
from functools import cache

import pytest
from conftest import BUILD, run, run_json

BUILDS = os.environ["WORLDBAKE_BUILDS"].split()
PRESETS = [preset["name"] for preset in run_json("presets")["presets"]]
SEED = "18446744073709551557"
TILE = 128
# Land and sea all over the first cell, and the far south-east of the world.
TILES = [(0, 0), (-1, -1), (3, -2), (-6, 5), (11, 9), (-17, -12), (25, -20), (-33, 30), (226560, 226560)]
CORNERS = [(x * TILE, z * TILE) for x, z in TILES]


def bake_with(build, path, preset, isa, corners):
    emulator = ["qemu-aarch64"] if build == "aarch64" else []
    tiles = [f"{x // 32},{z // 32}" for x, z in corners]
    program = BUILD / "builds" / build / "bake"
    subprocess.run([*emulator, program, path, preset, SEED, isa, *tiles], check=True)
    return path


def identity(path):
    info = run_json("info", path)
    return info["chunks"], info["digest"], info["spawn"], run("config", path).stdout


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    @cache
    def baked(preset):
        path = tmp_path_factory.mktemp("reference") / "world.db"
        for x, z in CORNERS:
            run("bake", path, "--preset", preset, "--seed", SEED, "--area", f"{x},{z},{x + TILE},{z + TILE}")
        return identity(path)

    return baked


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("preset", PRESETS)
def test_one_digest(reference, tmp_path, preset, build):
    assert identity(bake_with(build, tmp_path / "world.db", preset, "best", CORNERS)) == reference(preset)


@pytest.mark.parametrize("isa", ["baseline", "avx2"])
@pytest.mark.parametrize("build", [build for build in BUILDS if build != "aarch64"])
def test_narrower_instruction_sets(reference, tmp_path, build, isa):
    world = bake_with(build, tmp_path / "world.db", PRESETS[0], isa, CORNERS)
    assert identity(world) == reference(PRESETS[0])


def test_shards_from_different_builds_merge(reference, tmp_path):
    shards = [
        bake_with(build, tmp_path / f"{build}.db", PRESETS[0], "best", CORNERS[index::len(BUILDS)])
        for index, build in enumerate(BUILDS)
    ]
    run("merge", tmp_path / "merged.db", *shards)
    assert identity(tmp_path / "merged.db") == reference(PRESETS[0])
