"""`export --format npy` and `--format geojson`."""
import random

import landscape
import numpy as np
from conftest import WORLD_SEED, run, run_json

KINDS = ["dry", "sea", "river", "lake"]


def test_arrays_agree_with_query(world, tmp_path):
    """The area is wider than one strip of chunks, and holds a river."""
    river = run_json("locate", world, "river")
    area = f"{river['x'] - 1100},{river['z']},{river['x'] + 1},{river['z'] + 33}"
    path = tmp_path / "strip.db"
    run("bake", path, "--seed", WORLD_SEED, "--area", area)
    arrays = landscape.export_arrays(path, tmp_path / "npy", "--blocks")
    x0, z0, x1, z1 = run_json("info", path)["bounds"]
    shape = z1 - z0, x1 - x0
    assert (arrays.x0, arrays.z0, arrays.sea_level) == (x0, z0, 64)
    for name, dtype, last_axis in [("ground", "<i2", ()), ("water", "<i2", ()), ("water_kind", "u1", ()),
                                   ("biome", "u1", ()), ("flow", "i1", (2,)), ("blocks", "<u2", (256,))]:
        assert (getattr(arrays, name).dtype, getattr(arrays, name).shape) == (dtype, shape + last_axis)
    pick = random.Random(1)
    columns = [(river["x"], river["z"]), (x0, z0), (x1 - 1, z1 - 1), (x0 + 1023, z0), (x0 + 1024, z0 + 32)]
    for x, z in columns + [(pick.randrange(x0, x1), pick.randrange(z0, z1)) for _ in range(5)]:
        column, index = run_json("query", path, x, z), (z - z0, x - x0)
        assert arrays.ground[index] == column["ground"]
        assert arrays.water[index] == (column["water"] or -1)
        assert KINDS[arrays.water_kind[index]] == column["water_kind"]
        assert arrays.biomes[arrays.biome[index]] == column["biome"]
        assert arrays.flow[index].tolist() == column["flow"]
        assert arrays.flow_speed[index] / 10 == column["flow_speed"]
        names = [span["block"] for span in column["runs"] for _ in range(span["from"], span["to"] + 1)]
        assert [arrays.palette[block]["name"] for block in arrays.blocks[index]] == names


def test_a_decoded_chunk_agrees_with_the_arrays(world, tmp_path):
    arrays = landscape.export_arrays(world, tmp_path / "npy", "--area", "-32,32,0,64")
    assert not hasattr(arrays, "blocks")
    chunk = run_json("query", world, "--chunk", "-1,1")
    assert (chunk["x0"], chunk["z0"]) == (-32, 32)
    for name in ("ground", "water_kind", "biome", "flow"):
        assert np.ravel(chunk[name]).tolist() == getattr(arrays, name).ravel().tolist()
    assert len(chunk["gaps"]) == 1024 and chunk["placements"]


def test_a_small_area_has_just_the_reaches_that_touch_it_whole_and_with_the_same_ids(world, tmp_path):
    large = landscape.export_reaches(world, tmp_path / "large.json", "--radius", 3072)
    small = landscape.export_reaches(world, tmp_path / "small.json", "--radius", 1024)
    for reach in large.values():
        nearest = np.abs(reach.points[:, :2]).max(axis=1).min()
        assert reach.id in small if nearest < 1024 else reach.id not in small or nearest < 1024 + 64
    assert 0 < len(small) < len(large)
    for reach in small.values():
        assert np.array_equal(reach.points, large[reach.id].points) and reach.to == large[reach.id].to


def test_ids_survive_javascript_at_the_worlds_edge(world, tmp_path):
    area = "--center", "-29990k,-29990k", "--radius", "5k"
    reaches = landscape.export_reaches(world, tmp_path / "far.json", *area)
    assert reaches and all(0 <= key < 2**53 for key in reaches)
