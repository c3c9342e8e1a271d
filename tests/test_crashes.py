"""Kills, power cuts, failed writes and full disks lose nothing that was reported saved.

A seeded sample runs here; `make test-crashes` sets WORLDBAKE_THOROUGH and runs it all.
"""
import itertools
import os
import random
import re
import resource
import shutil
import subprocess
import time

import pytest
from conftest import BUILD, run, run_json
from small_world import AREA, CHUNKS, SETTINGS, digest, flip_bit, names_in, start

THOROUGH = bool(os.environ.get("WORLDBAKE_THOROUGH"))
POWER_CUT = 77


def assert_resumes(path, reference, area=AREA, saved=0):
    """What is left is sound, holds what was saved, and the same command finishes it."""
    kept = 0
    if path.exists():
        report = run_json("verify", path, code=None)
        assert not (report["damaged"] or report["file_damaged"] or report["totals_wrong"])
        kept = report["checked"]
    assert kept >= saved
    resumed = run_json("bake", path, *SETTINGS, *area)
    assert (resumed["skipped"], resumed["digest"]) == (kept, reference)
    assert names_in(path.parent) == [path.name]
    path.unlink()
    return kept


def saved_count(message):
    found = re.search(r"([\d,]+) of [\d,]+ chunks are saved", message)
    return int(found[1].replace(",", "")) if found else 0


def test_kill_9_at_any_moment(tmp_path):
    path, area = tmp_path / "world.db", ("--radius", 384)
    bake = "bake", path, *SETTINGS, *area, "--max-rate", 400
    whole = run_json(*bake)
    path.unlink()
    chance, created, kept = random.Random(9), [], []
    for kill in range(200 if THOROUGH else 4):
        with start(*bake) as process:
            # The lock file appears just before the world is created.
            while not names_in(tmp_path) and process.poll() is None:
                time.sleep(0.0005)
            time.sleep(chance.uniform(0, 0.03) if kill % 4 == 0 else chance.uniform(0, 1.6))
            process.kill()
        created.append(path.exists())
        kept.append(assert_resumes(path, whole["digest"], area))
    if THOROUGH:
        assert not all(created) and any(0 < count < whole["chunks"] for count in kept)


def sweep(kind, stride, folder):
    command = [BUILD / "tests/faults/sweep", kind, str(stride)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("kind, stride", [
    ("io", 1), ("full", 3), ("cut", 1), ("tear", 3), ("memory", 1), ("library", 211),
])
def test_each_step_of_storage_fails_in_turn(kind, stride, tmp_path):
    result = sweep(kind, 1 if THOROUGH else stride, tmp_path)
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) >= 5


def test_the_sweep_notices_a_disk_that_ignores_syncs(tmp_path):
    assert sweep("lie", 20, tmp_path).returncode == 1


def with_each_fault(kind, stride, *arguments):
    """Runs the program with a fault at one step after another, until a run meets none."""
    command = [BUILD / "tests/faults/worldbake", *map(str, arguments)]
    stride = 1 if THOROUGH else stride
    for step in itertools.count(stride // 2 + 1, stride):
        env = {**os.environ, "WORLDBAKE_FAULT": f"{kind}:{step}"}
        result = subprocess.run(command, capture_output=True, text=True, timeout=300, env=env)
        if "the fault was not reached" in result.stderr:
            assert result.returncode == 0 and step > stride
            return
        assert result.returncode in ((POWER_CUT,) if kind in ("cut", "tear") else (0, 1)), (step, result)
        words = {"io": "error", "full": "disk is full", "memory": "memory"}
        assert result.returncode != 1 or words[kind] in result.stderr, (step, result.stderr)
        yield result


@pytest.mark.parametrize("kind, stride", [
    ("io", 37), ("full", 29), ("cut", 31), ("tear", 23), ("memory", 97),
])
def test_a_bake_survives_a_fault_at_each_step(kind, stride, original, tmp_path):
    path = tmp_path / "world.db"
    for result in with_each_fault(kind, stride, "bake", path, *SETTINGS, *AREA):
        saved = saved_count(result.stderr) if result.returncode else CHUNKS
        assert_resumes(path, digest(original), saved=saved)


@pytest.mark.parametrize("kind, stride", [("io", 7), ("cut", 5), ("tear", 7), ("memory", 7)])
def test_a_trim_leaves_the_old_world_or_the_new(kind, stride, small, original):
    keep = "--radius", 64
    old, new = digest(original), run_json("trim", small, *keep, "--dry-run")["digest"]
    for result in with_each_fault(kind, stride, "trim", small, *keep):
        assert run_json("verify", small)["digest"] in ((old, new) if result.returncode else (new,))
        shutil.copy(original, small)


@pytest.mark.parametrize("kind, stride", [("io", 11), ("tear", 11), ("memory", 149)])
def test_a_repair_can_be_cut_short_and_run_again(kind, stride, small, original):
    flip_bit(small, 1, 1, 500)
    for _ in with_each_fault(kind, stride, "verify", small, "--repair"):
        assert run_json("verify", small, "--repair")["digest"] == digest(original)
        flip_bit(small, 1, 1, 500)


@pytest.mark.parametrize("limit", [100_000, 1_200_000])
def test_a_full_disk_exits_1_and_the_bake_resumes(limit, tmp_path):
    """A limit on the size of files is the nearest thing to a full disk that needs no privilege."""
    path, area = tmp_path / "world.db", ("--radius", 640)
    reference = run_json("bake", path, *SETTINGS, *area)["digest"]
    path.unlink()
    result = run("bake", path, *SETTINGS, *area, code=1,
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    assert "disk is full" in result.stderr
    assert_resumes(path, reference, area, saved_count(result.stderr))
