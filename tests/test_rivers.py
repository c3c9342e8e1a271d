"""Measures the default world's rivers and land. WORLDBAKE_SEEDS sets how many seeds are tried."""
import os
import shutil
from types import SimpleNamespace

import landscape
import numpy as np
import pytest
from conftest import run, run_json
from landscape import DRY, SEA
from scipy.spatial import cKDTree

SEEDS = range(1, 1 + int(os.environ.get("WORLDBAKE_SEEDS", 2)))
THOROUGH = "WORLDBAKE_SEEDS" in os.environ  # more and larger samples
RADIUS = 8192  # about the continent at the origin
FAR = "29000000,-29000000"


def around(x, z, radius):
    return "--center", f"{x},{z}", "--radius", radius


@pytest.fixture(scope="module", params=SEEDS, ids="seed{}".format)
def land(request, tmp_path_factory):
    """One world, baked around its spawn, with the river network of its continent."""
    folder = tmp_path_factory.mktemp("land")
    path = folder / "world.db"
    run("bake", path, "--seed", request.param, "--radius", 1)
    x, _, z = run_json("info", path)["spawn"]
    reaches = landscape.export_reaches(path, folder / "rivers.json", "--radius", RADIUS)

    def bake(name, area, *flags):
        run("bake", path, *area)
        return landscape.export_arrays(path, folder / name, *area, *flags)

    yield SimpleNamespace(path=path, folder=folder, spawn=(x, z), reaches=reaches, bake=bake)
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def transects(land):
    """Strips one chunk wide across the continent. The first two cross at the origin."""
    areas = ["-6400,0,6400,32", "0,-6400,32,6400", "-6400,3200,6400,3232", "-6400,-3232,6400,-3200"]
    chosen = areas if THOROUGH else areas[:2]
    return [land.bake(f"transect{i}", ("--area", area)) for i, area in enumerate(chosen)]


def columns_where(mask, arrays):
    return np.argwhere(mask)[:, ::-1] + (arrays.x0, arrays.z0)


def assert_centre_lines_are_wet(reaches, arrays):
    points, where = landscape.points_within(landscape.centre_line(reaches), arrays)
    assert points[arrays.water_kind[where] == DRY].tolist() == []
    return len(points)


def test_every_reach_leads_to_the_sea_or_a_lake(land):
    acyclic, total = len(landscape.downstream_order(land.reaches)), len(land.reaches)
    assert acyclic == total > 100
    for reach in land.reaches.values():
        assert bool(reach.to) == (reach.end == "river") or reach.end == "lake", reach
        if reach.end == "sea":
            assert reach.points[-1, 2] == 64, reach
        for later in reach.to if reach.end == "river" else ():
            if later in land.reaches:
                assert land.reaches[later].points[0].tolist() == reach.points[-1].tolist()
            else:
                assert np.abs(reach.points[-1, :2]).max() >= RADIUS


def test_no_level_rises(land):
    for reach in land.reaches.values():
        assert (np.diff(reach.points[:, 2]) <= 0).all(), reach
        for later in set(reach.to) & land.reaches.keys():
            assert land.reaches[later].points[0, 2] <= reach.points[-1, 2], reach


def test_no_reaches_cross(land):
    places = landscape.crossings(land.reaches)
    assert places == []


def test_no_reach_folds_back_on_itself(land):
    for reach in land.reaches.values():
        steps = np.diff(reach.points[:, :2], axis=0)
        lengths = np.hypot(*steps.T)
        assert ((steps[1:] * steps[:-1]).sum(axis=1) >= -0.9 * lengths[1:] * lengths[:-1]).all(), reach


def test_crossings_are_seen_but_junctions_are_not():
    def lines(*paths):
        return {i: SimpleNamespace(points=np.array(path, float)) for i, path in enumerate(paths)}

    assert landscape.crossings(lines([[0, 0], [90, 90]], [[70, 90], [90, 70]])) == [[0, 0]]
    assert landscape.crossings(lines([[0, 0], [9, 9], [20, 9]], [[0, 9], [9, 9]])) == []


def test_stream_length_follows_hacks_law(land):
    exponent = landscape.hack_exponent(land.reaches, RADIUS)
    assert 0.50 <= exponent <= 0.65


def test_streams_join_into_rivers_of_the_fourth_order(land):
    assert max(reach.order for reach in land.reaches.values()) >= 4


def test_wide_lowland_rivers_meander(land):
    sinuosities = landscape.lowland_sinuosities(land.reaches)
    assert sinuosities and np.median(sinuosities) >= 1.3


def test_width_grows_with_the_root_of_discharge(land):
    discharges, widths = zip(*((reach.discharge, reach.width) for reach in land.reaches.values()))
    exponent = landscape.exponent(discharges, widths)
    assert 0.4 <= exponent <= 0.6


def test_half_of_the_land_is_near_fresh_water(land, transects):
    ashore = np.concatenate([columns_where(strip.water_kind != SEA, strip)[::97] for strip in transects])
    distances = cKDTree(landscape.centre_line(land.reaches)[:, :2]).query(ashore)[0]
    assert np.median(distances) <= 300


def test_centre_lines_are_wet_across_the_continent(land, transects):
    assert sum(assert_centre_lines_are_wet(land.reaches, strip) for strip in transects) > 0


def test_there_is_plenty_of_land_near_the_origin(transects):
    near = slice(6400 - 2000, 6400 + 2000)
    kinds = np.concatenate([transects[0].water_kind[:, near], transects[1].water_kind[near].T])
    assert (kinds != SEA).mean() >= 0.5


def test_the_extent_ends_the_land_in_sea(tmp_path):
    area = "--area", "0,0,1408,32"
    beyond = {}
    for extent in 0, 1000:
        path = tmp_path / f"{extent}.db"
        run("bake", path, "--seed", 1, "--set", "world.cell_size=8192", f"--set=world.extent={extent}", *area)
        kinds = landscape.export_arrays(path, tmp_path / str(extent), *area).water_kind
        assert (kinds[:, :500] != SEA).any()
        beyond[extent] = (kinds[:, 1000:] != SEA).sum()
    assert beyond[0] > 0 and beyond[1000] == 0


def test_the_spawn_is_dry_with_wood_coal_and_iron_nearby(land):
    x, z = land.spawn
    arrays = land.bake("spawn", around(x, z, 128), "--blocks")
    assert arrays.water_kind[z - arrays.z0, x - arrays.x0] == DRY
    present = np.zeros(len(arrays.palette), bool)
    for row in arrays.blocks:
        present[row] = True
    blocks = [arrays.palette[index] for index in np.flatnonzero(present)]
    assert "wood" in {block["kind"] for block in blocks}
    assert {"coal_ore", "iron_ore"} <= {block["name"] for block in blocks}


@pytest.mark.parametrize(
    "search",
    [("mouth", "--min-width", 6), ("lake",), ("peak",), ("river", "--near", FAR)],
    ids=["mouth", "lake", "peak", "far"],
)
def test_windows_have_no_faults(land, search):
    place = run_json("locate", land.path, *search)
    area = around(place["x"], place["z"], 256 if THOROUGH else 96)
    arrays = land.bake(search[0], area)
    assert run_json("audit", land.path, *area, code=None)["first"] == {}
    if THOROUGH and landscape.JUDGE:
        middle = land.bake("blocks", around(place["x"], place["z"], 112), "--blocks")
        assert landscape.judge(arrays.folder)["faults"] == landscape.judge(middle.folder)["faults"] == {}
        shutil.rmtree(middle.folder)
    if search[0] == "river":
        reaches = landscape.export_reaches(land.path, land.folder / "far.json", *area)
        assert assert_centre_lines_are_wet(reaches, arrays) > 0
    else:
        assert_centre_lines_are_wet(land.reaches, arrays)
    shutil.rmtree(arrays.folder)
