"""Two public readers read an Anvil export back. `make test-anvil` runs this: they take 500 MB."""
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from conftest import run, run_json
from games import anvil
from games.land import GAMES, Land, area, table

MAPPING = table("anvil")


def node(script, *arguments):
    command = ["node", Path(__file__).with_name(script), *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def varied_corner(world):
    """The corner of four regions, near a river's mouth, that has the most biomes around it."""
    place = run_json("locate", world, "mouth", "--near", "-3k,-3k")
    corners = [((place["x"] // 512 + dx) * 512, (place["z"] // 512 + dz) * 512)
               for dx in range(-1, 3) for dz in range(-1, 3)]

    def variety(corner):
        window = ["--radius", 64, "--center", "%d,%d" % corner]
        run("bake", world, *window)
        land = Land(world, world.parent / "corner", [*window, "--force"], blocks=False)
        return len(np.unique(land.biome[2::4, 2::4]))

    return max(corners, key=variety)


@pytest.fixture(scope="module", params=["default", "minecraft"])
def sample(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    world = folder / "world.db"
    settings = ["--config", GAMES / "minecraft.yaml"] * (request.param == "minecraft")
    run("bake", world, "--seed", 11, *settings, "--radius", 1)
    x, z = varied_corner(world)
    window = area(x - 64, z - 64, x + 64, z + 64)
    report = run_json("export", world, folder / "game", "--format", "anvil", *window)
    assert len(list((folder / "game/region").iterdir())) == 4
    return folder, report, anvil.Expected(Land(world, folder / "npy", window), MAPPING, report["y_offset"])


@pytest.mark.parametrize("reader", ["prismarine", "deepslate"])
def test_every_block_and_biome_reads_back(sample, reader):
    folder, report, expected = sample
    chunks = [edge // 16 for edge in report["bounds"]]
    seen = node("read.js", reader, folder / "game", *chunks, folder / reader)
    blocks = np.fromfile(folder / f"{reader}.blocks", np.int16).reshape(expected.blocks.shape)
    biomes = np.fromfile(folder / f"{reader}.biomes", np.int16).reshape(32, 32, -1)
    assert (np.array([expected.state(name) for name in seen["blocks"]])[blocks] == expected.blocks).all()
    assert (np.array([expected.biome(name) for name in seen["biomes"]])[biomes] == expected.biomes).all()
    assert seen["spawn"] == report["spawn"] and len(seen["biomes"]) > 1 and len(seen["blocks"]) > 12


def test_the_table_names_only_whole_states_and_biomes_of_the_game():
    game = node("registry.js")
    for entry in MAPPING["blocks"].values():
        name, _, rest = (entry["name"] if isinstance(entry, dict) else entry).rstrip("]").partition("[")
        properties = dict(pair.split("=") for pair in rest.split(",") if pair)
        assert properties.keys() == game["blocks"][name].keys(), name
        assert all(value in game["blocks"][name][key] for key, value in properties.items()), name
    assert set(MAPPING["biomes"].values()) <= set(game["biomes"])
