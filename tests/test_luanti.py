"""`export --format luanti`, judged by the real server."""
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing

import numpy as np
import pytest
from conftest import run, run_json
from games import luanti
from games.land import GAMES, RIVER, Land, area, files_of, table
from PIL import Image

BOTTOM, TOP = -64, 255  # of the export, in the game's y
TABLE = table("luanti")["blocks"]


def export(world, out, *flags, **options):
    return run_json("export", world, out, "--format", "luanti", *flags, **options)


def window_at(world, what, radius=64):
    """Bakes a square around such a place and gives its flags."""
    place = run_json("locate", world, what, "--near", "-1500,-1500")
    x, z = ((place[axis] - radius + 16) // 32 * 32 for axis in "xz")
    window = area(x, z, x + 2 * radius, z + 2 * radius)
    run("bake", world, *window)
    return window


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("luanti") / "world.db"
    run("bake", path, "--seed", 7, "--config", GAMES / "luanti.yaml", "--radius", 64)
    return path


@pytest.mark.parametrize("place", ["origin", "forest"])
def test_server_reads_our_blocks_and_computes_the_same_light(source, tmp_path, place):
    window = ["--radius", 32] if place == "origin" else window_at(source, place, radius=48)
    report = export(source, tmp_path / "game", *window)
    land = Land(source, tmp_path / "npy", window)
    steps = ["emerge", "nodes", "params", "relight"]
    server = luanti.probe(tmp_path / "game", *luanti.corners(report, BOTTOM, TOP), steps)
    assert list(server.report["emerged"]) == ["loaded"]
    assert report["y_offset"] == 1 - land.meta["sea_level"]

    names, nodes = server.report["names"], server.array("nodes")
    ours = np.s_[..., report["y_offset"] - BOTTOM:report["y_offset"] - BOTTOM + land.meta["height"]]
    numbers = {name: number for number, name in enumerate(names)}
    expected = land.mapped(TABLE, lambda entry, _: numbers.get(entry["name"], -1))
    assert (nodes[ours] == expected).all()
    assert (server.array("param2")[ours] == land.mapped(TABLE, lambda entry, _: entry.get("param2", 0))).all()
    assert (nodes[..., 0] == names.index("worldbake:bedrock")).all()
    assert (nodes[..., ours[1].stop:] == names.index("air")).all()

    inner = np.s_[16:-16, 16:-16]  # the engine sees nothing beyond the edge, and we do
    light = server.array("param1")[inner]
    assert (light == server.array("relit")[inner]).all()
    if place == "forest":
        assert set(np.unique(light & 15)) >= set(range(10, 16)) and server.array("param2").any()


def test_light_of_lava_at_cave_mouths_and_of_glowing_plants(tmp_path):
    world, mapping = tmp_path / "world.db", tmp_path / "mapping.yaml"
    settings = ["world.height=128", "world.sea_level=40", "caves.lava_level=39", "caves.tunnels=2",
                "terrain.overhangs=2"]
    run("bake", world, "--seed", 3, "--radius", 32, *(f"--set={setting}" for setting in settings))
    window = window_at(world, "forest")
    mapping.write_text("inherit: true\nblocks:\n  fern: {name: 'default:torch', glow: 12, param2: 1}\n")
    report = export(world, tmp_path / "game", *window, "--mapping", mapping)
    steps = ["emerge", "params", "relight"]
    server = luanti.probe(tmp_path / "game", *luanti.corners(report, -48, 111), steps)
    light = server.array("param1")[16:-16, 16:-16]
    assert (light == server.array("relit")[16:-16, 16:-16]).all()
    assert set(np.unique(light >> 4)) == set(range(14))


def test_table_agrees_with_the_games_nodes_and_the_mod_does_its_work(source, tmp_path):
    spawn = run_json("info", source)["spawn"]
    window = ["--radius", 1, "--center", f"{spawn[0]},{spawn[2]}"]
    run("bake", source, *window)
    report = export(source, tmp_path / "game", *window)
    x, y, z = feet = [spawn[0], spawn[1] + report["y_offset"], -1 - spawn[2]]
    dig = [[x, report["y_offset"], z], [x, y - 1, z]]
    steps = ["emerge", "definitions", "spawn", "dig"]
    seen = luanti.probe(tmp_path / "game", *luanti.corners(report, BOTTOM, TOP), steps, dig=dig).report
    assert seen["new_player"] == seen["respawn"] == report["spawn"] == feet
    assert seen["respawn_with_bed"] == [1, 2, 3]
    assert seen["after_digging"] == ["worldbake:bedrock", "air"]

    usual = {"air": "clear", "plant": "clear", "solid": "opaque", "wood": "opaque"}

    def check(entry, block):
        light = entry.get("light") or usual.get("air" if entry["name"] == "air" else block["kind"], "dims")
        assert seen["definitions"][entry["name"]] == {"light": light, "glow": entry.get("glow", 0)}, block
        return 0

    Land(source, tmp_path / "npy", window).mapped(TABLE, check)
    assert all((e["name"] if isinstance(e, dict) else e) in seen["definitions"] for e in TABLE.values())


def spills(source, folder, window):
    """Places where the game's liquids put water on our dry land, and how many nodes came to flow.

    The game moves liquids once a second. Here its sixty moves follow each other faster.
    """
    report = export(source, folder / "game", *window)
    land = Land(source, folder / "npy", window, blocks=False)
    low, high = luanti.corners(report, BOTTOM, (int(land.ground.max()) + report["y_offset"] + 4) | 15)
    server = luanti.probe(folder / "game", low, high, ["emerge", "flow", "nodes"], flow_steps=60)
    names, nodes = server.report["names"], server.array("nodes")
    wet = np.array(["water_" in name for name in names])[nodes].any(axis=2)
    assert wet[land.water_kind == RIVER].all()
    places = np.argwhere(wet & (land.water_kind == 0))[:, ::-1] + report["bounds"][:2]
    return places.tolist(), int(np.array(["water_flowing" in name for name in names])[nodes].sum())


def test_a_minute_of_liquid_flow_wets_no_dry_land(source, tmp_path):
    flowing = 0
    for what in ("river", "lake", "mouth", "peak", "taiga", "alpine", "meadow"):
        if flowing and what not in ("lake", "mouth"):
            break  # the other places only stand by, in case those have no step in their rivers
        (tmp_path / what).mkdir()
        places, count = spills(source, tmp_path / what, window_at(source, what))
        assert places == [], what
        flowing += count
    assert flowing > 0  # water did move, at the rivers' steps


def test_ores_are_within_a_factor_of_two_of_the_games_own(source, tmp_path):
    (tmp_path / "own").mkdir()
    backends = "".join(f"{kind}backend = sqlite3\n" for kind in ("", "player_", "auth_", "mod_storage_"))
    (tmp_path / "own/world.mt").write_text("gameid = minetest\n" + backends)
    server = luanti.probe(tmp_path / "own", [-32, -4832, -32], [127, -4753, 127], ["emerge", "nodes"],
                          {"mg_name": "flat", "fixed_map_seed": 1})
    own = Counter(dict(zip(server.report["names"], np.bincount(server.array("nodes").ravel()))))
    land = Land(source, tmp_path / "npy", ["--radius", 64])
    ores = {name: TABLE[name] for name in (block["name"] for block in land.meta["blocks"]) if "_ore" in name}
    del ores["emerald_ore"]  # these settings place none
    assert len(ores) == 8
    for name, entry in ores.items():
        node = entry["name"] if isinstance(entry, dict) else entry
        density = land.count(name, 2, 10) / land.count("stone", 2, 10)
        assert 0.5 < density / (own[node] / own["default:stone"]) < 2, name


def test_extend_adds_only_what_is_missing(source, tmp_path):
    game, whole = tmp_path / "game", tmp_path / "whole"
    report = export(source, game, *area(-64, -32, 0, 32))
    exported = luanti.rows(game)
    low, high = luanti.corners(report, BOTTOM, 63)
    high[0] += 32
    seen = luanti.probe(game, low, high, ["emerge", "build", "touch"], build=[-5, 40, 5]).report
    assert set(seen["emerged"]) == {"loaded", "cancelled"}
    played = luanti.rows(game)
    built = {key: played[key] for key in exported}
    assert built != exported and len(played) > len(exported)

    assert "players may" in run("export", source, game, "--format", "luanti", "--force", code=2).stderr
    before = files_of(game)
    added = export(source, game, "--radius", 64, "--extend")
    assert (added["chunks"], added["skipped"]) == (12, 4)
    export(source, whole, "--radius", 64)
    assert luanti.rows(game) == luanti.rows(whole) | built
    assert {**files_of(game), "map.sqlite": b""} == {**before, "map.sqlite": b""}
    assert export(source, game, "--radius", 64, "--extend")["chunks"] == 0
    seen = luanti.probe(game, *luanti.corners(added, BOTTOM, TOP), ["emerge"]).report
    assert list(seen["emerged"]) == ["loaded"]


def test_extend_refuses_a_running_server(source, tmp_path):
    game = tmp_path / "game"
    report = export(source, game, "--radius", 32)
    server = luanti.Server(game, *luanti.corners(report, 0, 15), ["emerge", "wait"])
    try:
        while not (game / "waiting").exists() and server.process.poll() is None:
            time.sleep(0.05)
        refusal = run("export", source, game, "--format", "luanti", "--radius", 64, "--extend", code=1)
    finally:
        (game / "waiting").unlink(missing_ok=True)
        server.finish()
    assert "stop the server" in refusal.stderr


def test_extend_refuses_a_map_in_another_form(source, tmp_path):
    game = tmp_path / "game"
    export(source, game, "--radius", 32)
    extend = ["export", source, game, "--format", "luanti", "--radius", 64, "--extend"]
    with closing(sqlite3.connect(game / "map.sqlite")) as database:
        database.execute("ALTER TABLE blocks RENAME COLUMN pos TO x")
    assert "not a map in the form" in run(*extend, code=2).stderr
    (game / "world.mt").write_text("gameid = minetest\nbackend = leveldb\n")
    assert "--migrate" in run(*extend, code=2).stderr


def test_minetestmapper_draws_it_with_north_up(source, tmp_path):
    window = window_at(source, "mouth")
    x0, z0, x1, z1 = export(source, tmp_path / "game", *window)["bounds"]
    land = Land(source, tmp_path / "npy", window, blocks=False)
    colors = tmp_path / "colors.txt"
    waters = ("water_source", "river_water_source", "ice")
    colors.write_text("default:stone 255 0 0\n" + "".join(f"default:{name} 0 0 255\n" for name in waters))
    subprocess.run(["/usr/games/minetestmapper", "-i", tmp_path / "game", "-o", tmp_path / "map.png",
                    "--colors", colors, "--noshading", "--geometry", f"{x0}:{-z1}+{x1 - x0}+{z1 - z0}"],
                   check=True, capture_output=True)
    blue = (np.array(Image.open(tmp_path / "map.png").convert("RGB")) == (0, 0, 255)).all(axis=2)
    assert blue.any() and not blue.all() and (blue == (land.water_kind > 0)).all()
