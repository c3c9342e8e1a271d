"""A world that is quick to bake, and ways to harm one, for the tests of the world file."""
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from conftest import BINARY, run, run_json

SETTINGS = "--seed", "5", "--set", "world.cell_size=4096"
AREA = "--radius", "192"
CHUNKS = 144
PAGE = 32768


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


def flip_bit(path, cx, cz, bit):
    ((data,),) = sql(path, "SELECT data FROM chunks WHERE cx = ? AND cz = ?", cx, cz)
    changed = bytearray(data)
    changed[bit // 8 % len(data)] ^= 1 << bit % 8
    sql(path, "UPDATE chunks SET data = ? WHERE cx = ? AND cz = ?", changed, cx, cz)


def digest(path):
    return run_json("info", path)["digest"]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def start(*arguments):
    command = [BINARY, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def wait_for_chunks(path, count):
    deadline = time.monotonic() + 120
    while not path.exists() or run_json("info", path)["chunks"] < count:
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    """Only read it."""
    path = tmp_path_factory.mktemp("small") / "original.db"
    run("bake", path, *SETTINGS, *AREA)
    return path


@pytest.fixture
def small(original, tmp_path):
    """A copy that a test may change."""
    return Path(shutil.copy(original, tmp_path / "world.db"))
