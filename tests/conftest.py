"""Fixtures for tests of the real program. WORLDBAKE_BUILD names the build folder under test."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("WORLDBAKE_BUILD", "build")
BINARY = BUILD / "worldbake"
SANITIZED = bool(os.environ.get("WORLDBAKE_SANITIZED"))  # such builds cannot run under a memory cap

pytest_plugins = ["serving", "small_world"]  # more fixtures: a running daemon, a world to harm

WORLD_SEED = "7"
WORLD_RADIUS = 256


def run(*arguments, code=0, env=None, text=True, timeout=300, **options):
    """Runs worldbake and checks its exit code, unless that is None. `env` adds to the environment."""
    command = [str(BINARY), *map(str, arguments)]
    result = subprocess.run(
        command, capture_output=True, text=text, timeout=timeout, env={**os.environ, **(env or {})}, **options
    )
    assert code is None or result.returncode == code, f"{command} gave {result.returncode}:\n{result.stderr}"
    return result


def run_json(*arguments, **options):
    """Runs worldbake with --json and returns the object that it prints."""
    return json.loads(run(*arguments, "--json", **options).stdout)


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    """A world of 256 chunks around the origin that all tests share. Only read it."""
    path = tmp_path_factory.mktemp("shared") / "shared.db"
    run("bake", path, "--seed", WORLD_SEED, "--radius", WORLD_RADIUS)
    return path


@pytest.fixture
def world_copy(world, tmp_path):
    """A copy of the shared world that a test may change."""
    return Path(shutil.copy(world, tmp_path / "world.db"))
