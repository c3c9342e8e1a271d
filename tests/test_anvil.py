"""`export --format anvil`. tests/anvil/ has the checks by two public readers."""
import fcntl
import gzip
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from conftest import run, run_json
from games import anvil
from games.land import GAMES, Land, area, entry_for, files_of, table
from serving import wait_for

MAPPING = table("anvil")
WINDOW = area(-64, -32, 64, 64)  # in four regions
# Blocks in 16 x 16 columns of low land, counted in 32 chunks that the game made (1.20.6 and 1.21.1).
GAME_ORES = {"coal": 95, "copper": 130, "iron": 76, "gold": 24, "lapis": 24, "redstone": 31, "diamond": 21}


def export(world, out, *flags):
    return run_json("export", world, out, "--format", "anvil", *flags)


@pytest.fixture(scope="module")
def deep_world(tmp_path_factory):
    path = tmp_path_factory.mktemp("anvil") / "world.db"
    run("bake", path, "--seed", -5, "--config", GAMES / "minecraft.yaml", *WINDOW)
    return path


def top_of(mask):
    return anvil.HEIGHT - mask[..., ::-1].argmax(axis=2)


def height_map_rules(land, expected):
    """For each height map, whether it counts each state."""
    def having(*words):
        return np.array([any(word in state for word in words) for state in expected.states])

    plants = {anvil.state_for(entry_for(MAPPING["blocks"], block, False), block)
              for block in land.meta["blocks"] if block["kind"] == "plant" and block["name"] != "cactus"}
    air, fluid = having(":air"), having(":water", ":lava", ":seagrass", ":kelp")
    blocking = ~air & ~np.array([state in plants for state in expected.states])
    return {"WORLD_SURFACE": ~air, "MOTION_BLOCKING": blocking, "OCEAN_FLOOR": blocking & ~fluid,
            "MOTION_BLOCKING_NO_LEAVES": blocking & ~having("_leaves")}


@pytest.mark.parametrize("source, y_offset", [("world", -2), ("deep_world", -64)])
def test_blocks_biomes_and_height_maps_equal_ours(request, tmp_path, source, y_offset):
    world = request.getfixturevalue(source)
    assert export(world, tmp_path / "game", *WINDOW)["y_offset"] == y_offset
    land = Land(world, tmp_path / "npy", WINDOW)
    expected = anvil.Expected(land, MAPPING, y_offset)
    chunks = anvil.stored_chunks(tmp_path / "game")
    assert chunks.keys() == {(x, z) for x in range(-4, 4) for z in range(-2, 4)}
    for (x, z), stored in chunks.items():
        tags = anvil.tags_of(stored)
        assert (tags["xPos"], tags["yPos"], tags["zPos"]) == (x, -4, z)
        assert (tags["Status"], tags["DataVersion"], tags["isLightOn"]) == ("minecraft:full", 4189, 0)
        assert [section["Y"] for section in tags["sections"]] == list(range(-4, 20))
        here = np.s_[z * 16 + 32:z * 16 + 48, x * 16 + 64:x * 16 + 80]
        blocks = anvil.blocks_of(tags, expected.state)
        assert (blocks == expected.blocks[here]).all()
        cells = expected.biomes[z * 4 + 8:z * 4 + 12, x * 4 + 16:x * 4 + 20]
        assert (anvil.biomes_of(tags, expected.biome) == cells).all()

        for name, counted in height_map_rules(land, expected).items():
            heights = anvil.unpack(tags["Heightmaps"][name], 9, 256).reshape(16, 16)
            assert (heights == top_of(counted[blocks])).all(), name
    assert all("persistent=true" in state for state in expected.states if "_leaves" in state)


def test_level_has_spawn_border_and_the_games_own_dimensions(deep_world, tmp_path):
    x, y, z = run_json("info", deep_world)["spawn"]
    window = ["--radius", 1, "--center", f"{x},{z}"]
    run("bake", deep_world, *window)
    x0, z0, x1, z1 = export(deep_world, tmp_path / "game", *window)["bounds"]
    level = anvil.level(tmp_path / "game")
    assert [level[f"Spawn{axis}"] for axis in "XYZ"] == [x, y - 64, z] and level["initialized"] == 1
    assert border_of(level) == ((x0 + x1) / 2, (z0 + z1) / 2, max(x1 - x0, z1 - z0))
    generation = level["WorldGenSettings"]
    assert (generation["seed"], generation["generate_features"]) == (-5, 1)
    generators = {name: dimension["generator"] for name, dimension in generation["dimensions"].items()}
    beyond = generators["minecraft:overworld"]["settings"]
    assert beyond["layers"] == [{"block": "minecraft:air", "height": 1}]
    assert generators["minecraft:the_nether"]["settings"] == "minecraft:nether"
    assert generators["minecraft:the_end"]["settings"] == "minecraft:end"


def test_ores_are_within_a_factor_of_two_of_the_games_own(deep_world, tmp_path):
    place = run_json("locate", deep_world, "beach")
    window = ["--radius", 96, "--center", f"{place['x']},{place['z']}"]
    run("bake", deep_world, *window)
    land = Land(deep_world, tmp_path / "npy", window)
    for ore, own in GAME_ORES.items():
        assert 0.5 < land.count(f"{ore}_ore", 0, 131) / (land.ground.size / 256) / own < 2, ore


def border_of(level):
    return level["BorderCenterX"], level["BorderCenterZ"], level["BorderSize"]


def chunk_of(*blocks):
    sections = [{"block_states": {"palette": [{"Name": f"minecraft:{name}"} for name in blocks]}}]
    return {"Status": "minecraft:full", "sections": [{"SkyLight": "only"}, *sections]}


def test_extend_keeps_what_players_built_and_fills_saved_emptiness(world, tmp_path):
    game, whole = tmp_path / "game", tmp_path / "whole"
    export(world, game, *area(0, 0, 32, 32))
    anvil.store_chunk(game, 1, 1, chunk_of("gold_block"))
    anvil.store_chunk(game, 2, 0, chunk_of("air", "oak_planks"))  # a bridge beyond the edge
    built = anvil.stored_chunks(game)
    anvil.store_chunk(game, 3, 0, chunk_of("air"))
    anvil.store_chunk(game, -1, 0, chunk_of("air"))
    (game / "region/r.0.-1.mca").touch()
    old_region, old_level = (game / "region/r.0.0.mca").read_bytes(), anvil.level(game)
    (game / "region/r.0.0.mca").chmod(0o640)

    added = export(world, game, "--radius", 64, "--extend")
    assert (added["chunks"], added["skipped"]) == (15, 1)
    export(world, whole, "--radius", 64)
    assert anvil.stored_chunks(game) == anvil.stored_chunks(whole) | built
    assert (game / "region/r.0.0.mca").read_bytes()[4096:len(old_region)] == old_region[4096:]
    assert (game / "region/r.0.0.mca").stat().st_mode & 0o777 == 0o640
    level = anvil.level(game)
    assert border_of(level) == (0, 0, 128)
    assert all(level[key] == old_level[key] for key in old_level if not key.startswith("Border"))
    before = files_of(tmp_path)
    assert export(world, game, "--radius", 32, "--extend")["chunks"] == 0 and files_of(tmp_path) == before


def test_extend_warns_of_land_that_does_not_fill_the_new_border(world, tmp_path):
    assert "warning" not in export(world, tmp_path / "game", *area(0, 0, 32, 32))
    assert "warning" not in export(world, tmp_path / "game", *area(0, 0, 64, 64), "--extend")
    assert "96 blocks" in export(world, tmp_path / "game", *area(0, 0, 96, 64), "--extend")["warning"]


def test_no_server_can_start_during_an_extend(world, tmp_path):
    game, pipe = tmp_path / "game", tmp_path / "pipe"
    export(world, game, "--radius", 32)
    lock, region = game / "session.lock", game / "region/r.0.0.mca"
    lock.touch()
    real_region = region.rename(tmp_path / "real.mca")
    os.mkfifo(pipe)
    os.link(pipe, region)  # the export waits here, after its checks
    with ThreadPoolExecutor(1) as threads:
        extend = threads.submit(export, world, game, "--radius", 64, "--extend")
        try:
            wait_for(lambda: f":{lock.stat().st_ino} " in Path("/proc/locks").read_text(), "the lock")
            with lock.open("w") as server, pytest.raises(BlockingIOError):
                fcntl.lockf(server, fcntl.LOCK_EX | fcntl.LOCK_NB)
        finally:
            with pipe.open("r+b", buffering=0):
                real_region.rename(region)
                extend.result()
    assert len(anvil.stored_chunks(game)) == 64


def test_extend_refuses_a_running_server_and_damaged_files(world, tmp_path):
    game = tmp_path / "game"
    export(world, game, "--radius", 32)

    def refusal():
        before = files_of(game / "region")
        message = run("export", world, game, "--format", "anvil", "--radius", 64, "--extend", code=1).stderr
        assert files_of(game / "region") == before
        return message

    with (game / "session.lock").open("w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        assert "stop the server" in refusal()
    region = game / "region/r.0.0.mca"
    region.write_bytes(region.read_bytes()[:-4096])
    assert "cut short" in refusal()
    level = gzip.decompress((game / "level.dat").read_bytes())
    for length in range(0, len(level), 97):
        (game / "level.dat").write_bytes(gzip.compress(level[:length]))
        assert "level.dat is damaged" in refusal()
