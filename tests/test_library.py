"""libworldbake as installed, found through pkg-config."""
import os
import re
import shlex
import sqlite3
import subprocess
from contextlib import closing

import numpy as np
import pytest
from conftest import BUILD, ROOT, SANITIZED, WORLD_SEED, run, run_json

STAGE = BUILD / "stage"
ENV = {**os.environ, "PKG_CONFIG_PATH": str(STAGE / "lib/pkgconfig"), "LD_LIBRARY_PATH": str(STAGE / "lib")}
INPUT, NOT_BAKED, DAMAGED = 1, 2, 4


def output(*command):
    return subprocess.run(command, env=ENV, check=True, stdout=subprocess.PIPE, text=True).stdout


def build(source, program, *flags):
    static = ["--static"] if "-static" in flags else []
    found = shlex.split(output("pkg-config", "--cflags", "--libs", *static, "worldbake"))
    sanitizers = shlex.split(os.environ["CFLAGS"]) if SANITIZED else []
    strict = ["-std=c99", "-Wall", "-Wextra", "-Werror"]
    output("cc", *strict, *sanitizers, source, "-o", program, *found, *flags)
    return program


def example_in(page):
    return re.search(r"```c\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    """Gives the blocks around the origin, or the status that reading them failed with."""
    folder = tmp_path_factory.mktemp("library")
    program = build(ROOT / "tests/library/dump.c", folder / "dump", "-O1", "-pthread", "-lm")

    def read(mode, world):
        result = subprocess.run([program, mode, world, folder / "blocks"], env=ENV, capture_output=True)
        assert result.stdout + result.stderr == b""
        return result.returncode or np.fromfile(folder / "blocks", np.uint16)

    return read


@pytest.fixture(scope="module")
def exported(world, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library") / "npy"
    run("export", world, folder, "--format", "npy", "--blocks", "--radius", 128)
    return np.load(folder / "blocks.npy").ravel()


@pytest.mark.parametrize("flags", [[], ["-static"]], ids=["shared", "static"])
def test_the_manuals_example(flags, world, tmp_path):
    if flags and SANITIZED:
        pytest.skip("sanitizers cannot be linked statically")
    (tmp_path / "example.c").write_text(example_in("docs/library.md")[1])
    program = build(tmp_path / "example.c", tmp_path / "example", *flags)
    x, _, z = run_json("info", world)["spawn"]
    run("bake", tmp_path / "spawn.db", "--seed", WORLD_SEED, "--radius", 1, "--center", f"{x},{z}")
    column = run_json("query", tmp_path / "spawn.db", x, z)
    block = next(part["block"] for part in column["runs"] if part["to"] == column["ground"])
    assert output(program, world) == f"{block} at y = {column['ground']} in {column['biome']}\n"
    assert ("libworldbake.so.1" in output("readelf", "-d", program)) == (not flags)


def test_the_readmes_example(world, tmp_path):
    (tmp_path / "example.c").write_text(example_in("README.md")[1])
    program = build(tmp_path / "example.c", tmp_path / "example")
    assert output(program, world) == f"ground at y = {run_json('query', world, 100, -50)['ground']}\n"


def test_stored_chunks_match_the_export(dump, world, exported):
    assert np.array_equal(dump("file", world), exported)


def test_generated_chunks_match_baked_ones(dump, exported):
    assert np.array_equal(dump("settings", f"seed: {WORLD_SEED}"), exported)


def test_missing_chunks_are_refused_or_generated_but_never_stored(dump, exported, tmp_path):
    path = tmp_path / "part.db"
    run("bake", path, "--seed", WORLD_SEED, "--radius", 32)
    before = path.read_bytes()
    assert dump("file", path) == NOT_BAKED
    assert np.array_equal(dump("mixed", path), exported)
    assert path.read_bytes() == before


def test_a_missing_file_is_not_created(dump, tmp_path):
    assert dump("mixed", tmp_path / "none.db") == INPUT
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mode", ["file", "mixed"])
@pytest.mark.parametrize("damage", ["flipped bit", "another's row"])
def test_damage_is_never_served(dump, world_copy, mode, damage):
    with closing(sqlite3.connect(world_copy)) as database, database:
        if damage == "flipped bit":
            [(stored,)] = database.execute("SELECT data FROM chunks WHERE cx = 0 AND cz = 0")
            data = bytearray(stored)
            data[len(data) // 2] ^= 4
            database.execute("UPDATE chunks SET data = ? WHERE cx = 0 AND cz = 0", (data,))
        else:
            database.execute("DELETE FROM chunks WHERE cx = 0 AND cz = 0")
            database.execute("UPDATE chunks SET cx = 0 WHERE cx = 7 AND cz = 0")
    assert dump(mode, world_copy) == DAMAGED


@pytest.mark.parametrize("library, table", [("libworldbake.so", "-D"), ("libworldbake.a", "-g")])
def test_only_the_header_is_exported_and_nothing_prints_or_exits(library, table):
    def names(which):
        listing = output("nm", table, which, "--format=just-symbols", STAGE / "lib" / library)
        return {name.split("@")[0] for name in listing.split()}

    header = (STAGE / "include/worldbake.h").read_text()
    assert names("--defined-only") == set(re.findall(r"(worldbake_\w+)\(", header)) - {"worldbake_chunk_of"}
    forbidden = {"stdout", "stderr", "printf", "puts", "perror", "exit", "_exit", "abort", "__assert_fail"}
    assert not names("--undefined-only") & {*forbidden, "pthread_create"}
