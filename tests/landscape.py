"""Reads exports, and measures the rivers in them."""
import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import numpy as np
from conftest import run
from scipy.spatial import cKDTree

DRY, SEA, RIVER, LAKE = range(4)

# An independent judge of npy exports, for those who have it.
JUDGE = shutil.which(os.environ.get("WORLDBAKE_CHECK_WORLD", "check-world"))


class Reaches(dict):
    def __repr__(self):
        """Short, since a failing test prints it."""
        return f"<{len(self)} reaches>"


def export_arrays(world, folder, *flags):
    """Every array of an npy export, and every key of its meta.json, as attributes."""
    run("export", world, folder, "--format", "npy", *flags)
    arrays = {path.stem: np.load(path, mmap_mode="r") for path in folder.glob("*.npy")}
    meta = json.loads((folder / "meta.json").read_text())
    meta["palette"] = meta.pop("blocks")
    return SimpleNamespace(folder=folder, **arrays, **meta)


def judge(folder):
    result = subprocess.run([JUDGE, folder], capture_output=True, text=True, timeout=600)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)


def export_reaches(world, path, *flags):
    """The reaches by id, each with its properties, its points and their length as attributes."""
    run("export", world, path, "--format", "geojson", *flags)
    collection = json.loads(path.read_text())
    assert collection["type"] == "FeatureCollection"
    reaches = Reaches()
    for feature in collection["features"]:
        assert feature["type"] == "Feature" and feature["geometry"]["type"] == "LineString"
        points = np.array(feature["geometry"]["coordinates"])
        length = np.hypot(*np.diff(points[:, :2], axis=0).T).sum()
        reach = SimpleNamespace(**feature["properties"], points=points, length=length)
        assert reach.id not in reaches
        reaches[reach.id] = reach
    return reaches


def downstream_order(reaches):
    """Each reach after all that flow into it. Reaches on a cycle are left out."""
    waiting = dict.fromkeys(reaches, 0)
    for reach in reaches.values():
        for later in set(reach.to) & reaches.keys():
            waiting[later] += 1
    order = [reach for reach in reaches.values() if not waiting[reach.id]]
    for reach in order:
        for later in set(reach.to) & reaches.keys():
            waiting[later] -= 1
            if not waiting[later]:
                order.append(reaches[later])
    return order


def whole_basins(reaches, radius):
    """The reaches whose every source lies within the exported square, downstream."""
    cut, whole = set(), []
    for reach in downstream_order(reaches):
        if reach.id in cut or np.abs(reach.points[:, :2]).max() >= radius:
            cut.update(reach.to)
        else:
            whole.append(reach)
    return whole


def exponent(base, power):
    return float(np.polyfit(np.log(base), np.log(power), 1)[0])


def hack_exponent(reaches, radius):
    """How the longest stream grows with the area drained, over basins from 0.1 square kilometres."""
    above, areas, lengths = {}, [], []
    for reach in whole_basins(reaches, radius):
        length = above.get(reach.id, 0) + reach.length
        for later in set(reach.to) & reaches.keys():
            across_lake = np.hypot(*(reaches[later].points[0, :2] - reach.points[-1, :2]))
            above[later] = max(above.get(later, 0), length + across_lake)
        if reach.area_km2 >= 0.1 and length > 0:
            areas.append(reach.area_km2)
            lengths.append(length)
    return exponent(areas, lengths)


def lowland_sinuosities(reaches):
    """Of reaches at least 8 wide that fall less than 1 in 100, and are long enough to hold a bend."""
    return [
        reach.length / np.hypot(*(reach.points[-1, :2] - reach.points[0, :2]))
        for reach in reaches.values()
        if reach.width >= 8
        and reach.length >= 10 * reach.width
        and reach.points[0, 2] - reach.points[-1, 2] < reach.length / 100
    ]


def crossings(reaches):
    """The places where two stretches of centre line pass through each other."""
    starts = np.concatenate([reach.points[:-1, :2] for reach in reaches.values()])
    ends = np.concatenate([reach.points[1:, :2] for reach in reaches.values()])
    # Samples along each stretch, at most `spacing` apart, bring together all that may cross.
    spacing = 4
    counts = np.ceil(np.hypot(*(ends - starts).T) / spacing).astype(int)
    owner = np.repeat(np.arange(len(starts)), counts)
    share = (np.arange(len(owner)) - (counts.cumsum() - counts)[owner] + 0.5) / counts[owner]
    samples = starts[owner] + (ends - starts)[owner] * share[:, None]
    first, second = owner[cKDTree(samples).query_pairs(spacing, output_type="ndarray")].T

    def straddles(line, other):
        way = ends[line] - starts[line]
        sides = [np.cross(way, tip[other] - starts[line]) for tip in (starts, ends)]
        return sides[0] * sides[1] < -1e-6

    return np.unique(starts[first[straddles(first, second) & straddles(second, first)]], axis=0).tolist()


def centre_line(reaches):
    return np.concatenate([reach.points for reach in reaches.values()])


def points_within(points, arrays):
    """The points that lie in an npy export, and their [z] and [x] indices there."""
    x, z = (np.floor(points[:, :2]).astype(int) - (arrays.x0, arrays.z0)).T
    inside = (x >= 0) & (z >= 0) & (z < arrays.ground.shape[0]) & (x < arrays.ground.shape[1])
    return points[inside], (z[inside], x[inside])
