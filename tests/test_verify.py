"""`verify` finds every kind of harm, and --repair brings the original digest back."""
import os
import random

import pytest
from conftest import run, run_json
from small_world import AREA, CHUNKS, PAGE, SETTINGS, digest, flip_bit, names_in, sql
from world_reader import row_hash

COUNTS = "checked", "damaged", "missing", "different", "repaired"


def counts(report):
    return tuple(report[key] for key in COUNTS)


def assert_repairs(path, original, *flags):
    report = run_json("verify", path, "--repair", *flags)
    repaired = report["rebuilt"] or path
    after = run_json("verify", repaired)
    assert (after["chunks"], after["digest"]) == (CHUNKS, digest(original)) == (CHUNKS, report["digest"])
    rows = "SELECT cx, cz, digest, data FROM chunks ORDER BY cx, cz"
    assert sql(repaired, rows) == sql(original, rows)
    return report


def test_a_whole_world_passes_and_is_not_changed(small):
    before = small.read_bytes()
    assert counts(run_json("verify", small, "--regenerate")) == (CHUNKS, 0, 0, 0, 0)
    assert f"Checked {CHUNKS} chunks: 0 damaged, 0 missing" in run("verify", small).stdout
    assert small.read_bytes() == before and names_in(small.parent) == [small.name]


COPY_OF_ORIGIN = "(SELECT hash, digest, data FROM chunks WHERE cx = 0 AND cz = 0)"
AT = " WHERE cx = -1 AND cz = 2"


@pytest.mark.parametrize("harm, checked, damaged, missing", [
    ("UPDATE chunks SET data = substr(data, 1, 40)" + AT, CHUNKS, 1, 0),
    ("UPDATE chunks SET data = zeroblob(1000000)" + AT, CHUNKS, 1, 0),
    ("UPDATE chunks SET data = 'text'" + AT, CHUNKS, 1, 0),
    ("UPDATE chunks SET digest = 1" + AT, CHUNKS, 1, 0),
    ("UPDATE chunks SET (hash, digest, data) = " + COPY_OF_ORIGIN + AT, CHUNKS, 1, 0),
    ("UPDATE chunks SET cx = 500" + AT, CHUNKS, 1, 1),
    ("INSERT INTO chunks SELECT 500, 500, * FROM " + COPY_OF_ORIGIN, CHUNKS + 1, 1, 0),
    ("DELETE FROM chunks WHERE cx = -6", CHUNKS - 12, 0, 12),
    ("DELETE FROM chunks", 0, 0, CHUNKS),
    ("UPDATE totals SET digest = 1", CHUNKS, 0, 0),
])
def test_harm_to_rows_is_found_and_mended_in_place(harm, checked, damaged, missing, small, original):
    sql(small, harm)
    assert counts(run_json("verify", small, code=1)) == (checked, damaged, missing, 0, 0)
    assert assert_repairs(small, original)["repaired"] == damaged + missing
    assert run_json("info", small) == run_json("info", original)
    assert names_in(small.parent) == [small.name]


def test_a_sound_chunk_of_another_world_needs_regenerate(small, original, tmp_path):
    other = tmp_path / "other.db"
    run("bake", other, *SETTINGS[2:], "--seed", "6", "--radius", 96)
    (row,) = sql(other, "SELECT * FROM chunks" + AT)
    sql(small, "REPLACE INTO chunks VALUES (?, ?, ?, ?, ?)", *row)
    assert counts(run_json("verify", small, "--radius", 96)) == (36, 0, 0, 0, 0)
    report = run_json("verify", small, "--regenerate", code=1)
    assert report["different"] == 1 and report["faults"] == [{"cx": -1, "cz": 2, "fault": "different"}]
    assert_repairs(small, original, "--regenerate")


def test_an_area_limits_the_check_and_the_repair(small):
    flip_bit(small, 0, 0, 99)
    flip_bit(small, -5, -5, 99)
    sql(small, "DELETE FROM chunks WHERE cz = 1")
    assert counts(run_json("verify", small, "--area", "0,0,5k,64", "--repair")) == (6, 1, 6, 0, 7)
    assert counts(run_json("verify", small, code=1)) == (CHUNKS - 6, 1, 6, 0, 0)
    run("verify", small, "--area", "5k,5k,6k,6k", code=3)


def test_holes_are_counted_once_across_shapes_that_overlap(small):
    run("bake", small, "--radius", 200, "--center", "150,-40", "--shape", "circle")
    whole = run_json("bake", small, "--polygon", "-2100,0 0,90 -40,-70")
    sql(small, "DELETE FROM chunks WHERE (cx + 3 * cz) % 4 = 0")
    left = run_json("info", small)["chunks"]
    assert counts(run_json("verify", small, code=1)) == (left, 0, whole["chunks"] - left, 0, 0)
    assert run_json("verify", small, "--repair")["digest"] == whole["digest"]


def test_a_bake_refills_rows_that_were_deleted_by_hand(small, original):
    sql(small, "DELETE FROM chunks WHERE cz = 3")
    assert run_json("bake", small, *AREA)["baked"] == 12
    assert run_json("verify", small)["digest"] == digest(original)


def test_chunks_outside_any_area_are_mended_too(small, original):
    """Such are the chunks that the daemon generates on request."""
    sql(small, "DELETE FROM areas")
    flip_bit(small, 3, 3, 200)
    sql(small, "UPDATE chunks SET cx = 500" + AT)
    assert_repairs(small, original)
    os.truncate(small, small.stat().st_size - PAGE)
    assert assert_repairs(small, original)["rebuilt"]
    sql(small.with_suffix(".repaired.db"), "DELETE FROM chunks" + AT)
    assert run_json("verify", small.with_suffix(".repaired.db"), "--repair")["lost"] == 1


def assert_rebuilds(path, original):
    before = path.read_bytes()
    assert run_json("verify", path, code=1)["file_damaged"]
    rebuilt = path.with_suffix(".repaired.db")
    assert assert_repairs(path, original)["rebuilt"] == str(rebuilt)
    assert path.read_bytes() == before and names_in(path.parent) == [path.name, rebuilt.name]
    assert sql(rebuilt, "SELECT * FROM palette, world") == sql(original, "SELECT * FROM palette, world")


def page_of(path, name, kind):
    return sql(path, "SELECT max(pageno) FROM dbstat WHERE name = ? AND pagetype = ?", name, kind)[0][0]


@pytest.mark.parametrize("name, kind", [
    ("world", "leaf"), ("world_copy", "leaf"), ("palette", "overflow"), ("totals", "leaf"), ("areas", "leaf"),
    ("jobs", "leaf"), ("chunks", "internal"), ("chunks", "leaf"), ("chunks_by_place", "leaf"),
])
def test_a_ruined_page_is_rebuilt_into_a_new_file(name, kind, small, original):
    page = page_of(small, name, kind)
    with open(small, "r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(random.Random(page).randbytes(PAGE))
    assert_rebuilds(small, original)


@pytest.mark.parametrize("share", [0.45, 0.8, 0.999])
def test_a_file_cut_short_is_rebuilt(share, small, original):
    os.truncate(small, int(small.stat().st_size * share))
    assert_rebuilds(small, original)
    assert run_json("backup", small.with_suffix(".repaired.db"), small, "--force")["digest"] == digest(small)


@pytest.mark.parametrize("start, end", [(0, PAGE), (100, PAGE), (68, 69)])
def test_a_ruined_first_page_is_rebuilt(start, end, small, original):
    sql(small, "DELETE FROM areas")  # so that only the rows themselves tell what the world held
    with open(small, "r+b") as file:
        file.seek(start)
        file.write(bytes(end - start))
    assert_rebuilds(small, original)


def test_a_row_outside_the_world_is_left_behind(small, original):
    sql(small, "UPDATE chunks SET cx = 4294967295" + AT)
    assert_rebuilds(small, original)


def test_rebuilding_replaces_nothing(small, tmp_path):
    os.truncate(small, small.stat().st_size - 1000)
    (tmp_path / "taken").write_text("mine")
    assert "exists already" in run("verify", small, "--repair", "--output", tmp_path / "taken", code=2).stderr
    run("verify", small, "--repair", "--output", small, code=2)
    assert (tmp_path / "taken").read_text() == "mine" and names_in(tmp_path) == ["taken", small.name]


def test_without_its_settings_a_file_is_beyond_repair(small):
    os.truncate(small, PAGE + 100)
    assert "restore a backup" in run("verify", small, "--repair", code=1).stderr
    assert names_in(small.parent) == [small.name]


@pytest.mark.parametrize("harm", ["flipped bit", "another's data", "another's data with a fitting hash"])
def test_no_command_serves_a_bad_chunk(harm, small, tmp_path):
    """The tests of HTTP and of the library hold those to the same."""
    if harm == "flipped bit":
        flip_bit(small, -1, 2, 4001)
    else:
        ((stored_hash, chunk_digest, data),) = sql(small, COPY_OF_ORIGIN[1:-1])
        if "fitting" in harm:
            stored_hash = (row_hash(-1, 2, chunk_digest, data) + 2**63) % 2**64 - 2**63
        sql(small, "UPDATE chunks SET (hash, digest, data) = (?, ?, ?)" + AT, stored_hash, chunk_digest, data)
    out = tmp_path / "out"
    commands = [("query", small, -5, 70), ("query", small, "--chunk", "-1,2")]
    commands += [("export", small, out, "--format", name, "--area", "-64,64,0,96")
                 for name in ("npy", "luanti", "anvil", "png16", "r16", "geotiff")]
    commands += [("render", small, tmp_path / "out.png")]
    if "fitting" not in harm:  # these go by the hash alone
        commands += [("query", small, "--chunk", "-1,2", "--raw")]
        commands += [("backup", small, out), ("merge", out, small)]
    for command in commands:
        result = run(*command, code=1)
        assert "damaged" in result.stderr and "-1,2" in result.stderr and result.stdout == ""
    assert names_in(tmp_path) == [small.name]
    assert run_json("verify", small, code=1)["damaged"] == 1
