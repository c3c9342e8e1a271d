"""Reads a world file by docs/format.md alone. It shares no code with worldbake."""
import json
import sqlite3
import struct
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import xxhash
import zstandard

MASK = 2**64 - 1


def number(stream, kind):
    return struct.unpack("<" + kind, stream.read(struct.calcsize(kind)))[0]


def bits(mask):
    return [bit for bit in range(32) if mask >> bit & 1]


def plane(stream, patch=True):
    result = np.full((32, 32), number(stream, "B"), np.uint8)
    changed = {z: bits(number(stream, "I")) for z in bits(number(stream, "I"))}
    for z in range(32):
        if patch and z:
            result[z] = result[z - 1]
        for x in changed.get(z, []):
            result[z, x] = number(stream, "B")
    return result


def residuals(stream, count):
    codes = [half for byte in stream.read(count // 2) for half in (byte & 15, byte >> 4)]
    for index, code in enumerate(codes):
        if code == 15:
            rest = number(stream, "B")
            codes[index] += number(stream, "H") if rest == 255 else rest
    return [-(code + 1) // 2 if code % 2 else code // 2 for code in codes]


def read_gaps(stream):
    counts = plane(stream).ravel().tolist()
    numbers = iter(residuals(stream, 2 * sum(counts)))
    gaps, columns = [], []
    for count in counts:
        for _ in range(count):
            low, high = gaps[-count] if len(gaps) >= count else (0, 0)
            gaps.append((low + next(numbers), high + next(numbers)))
        columns.append(gaps[len(gaps) - count:])
    return columns


def read_placements(stream):
    placements = []
    for (packed,) in struct.iter_unpack("<I", stream.read()):
        z, x = divmod(packed >> 21, 42)
        placements.append((packed & 511, x - 5, packed >> 9 & 1023, z - 5, packed >> 19 & 3))
    return placements


@dataclass
class Chunk:
    cx: int
    cz: int
    ground: np.ndarray
    kind: np.ndarray
    water: np.ndarray
    flow: np.ndarray
    speed: np.ndarray
    biome: np.ndarray
    soil: np.ndarray
    plant: np.ndarray
    gaps: list
    placements: list  # of (template, x, y, z, turns)


def decode(canonical):
    stream = BytesIO(canonical)
    assert number(stream, "B") == 1
    cx, cz = number(stream, "i"), number(stream, "i")
    sections = {}
    while stream.tell() < len(canonical):
        tag = number(stream, "B")
        sections[tag] = BytesIO(stream.read(number(stream, "I")))
    ground = np.reshape(residuals(sections[1], 1024), (32, 32)).cumsum(0).cumsum(1)
    kind, low, high = (plane(sections[2]) for _ in range(3))
    flow_x, flow_z, speed = (plane(sections[3]) for _ in range(3))
    cover = plane(sections[4]), plane(sections[4]), plane(sections[4], patch=False)
    water = low + 256 * high.astype(int) - 1
    flow = np.stack([flow_x, flow_z], -1).view(np.int8)
    below = read_gaps(sections[5]), read_placements(sections[6])
    return Chunk(cx, cz, ground, kind, water, flow, speed, *cover, *below)


def lay_column(palette, chunk, x, z, column):
    ground, water = chunk.ground[z, x], chunk.water[z, x]
    soil = palette["soils"][chunk.soil[z, x]]
    downward = [layer["block"] for layer in soil["layers"] for _ in range(layer["depth"])]
    if soil["bands"]:
        top = ground - len(downward)
        downward += [soil["bands"][y % len(soil["bands"])] for y in range(top, top - soil["band_depth"], -1)]
    downward = downward[:ground]
    column[:ground + 1] = palette["stone"]
    column[ground + 1 - len(downward):ground + 1] = downward[::-1]
    column[0] = palette["floor"]
    for low, high in chunk.gaps[z * 32 + x]:
        column[low:high + 1] = 0
        column[low:min(high, palette["lava_level"]) + 1] = palette["lava"]
    column[ground + 1:water + 1] = palette["water"]
    if chunk.kind[z, x] in (1, 3) and palette["biomes"][chunk.biome[z, x]]["frozen"]:
        column[water] = palette["ice"]


def place(palette, placement, blocks):
    index, x, y, z, turns = placement
    template = palette["templates"][index]
    for dx, dy, dz, block in struct.iter_unpack(">bbbH", bytes.fromhex(template["blocks"])):
        for _ in range(turns):
            dx, dz, block = -dz, dx, palette["blocks"][block]["turned"]
        if not (0 <= x + dx < 32 and 0 <= z + dz < 32 and 0 <= y + dy < palette["height"]):
            continue
        there = blocks[z + dz, x + dx, y + dy]
        kinds = palette["blocks"][block]["kind"], palette["blocks"][there]["kind"]
        if template["replaces"] == "stone":
            gives_way = there == palette["stone"]
        else:
            gives_way = there == 0 or kinds == ("wood", "leaves")
        if gives_way:
            blocks[z + dz, x + dx, y + dy] = block


def grow(palette, chunk, x, z, column):
    plant = palette["plants"][chunk.plant[z, x] - 1]
    water = chunk.water[z, x]
    start, end, medium = chunk.ground[z, x] + 1, palette["height"], 0
    if plant["habitat"] == "underwater":
        end, medium = water, palette["water"]
    elif plant["habitat"] == "floating":
        if water < 0 or column[water] != palette["water"]:
            return
        start = water + 1
    grown = []
    for y, block in zip(range(start, end), plant["blocks"]):
        if column[y] != medium:
            break
        grown.append(block)
    cut_short = 0 < len(grown) < len(plant["blocks"])
    if not (cut_short and "half=lower" in palette["blocks"][grown[-1]]["properties"].split(",")):
        column[start:start + len(grown)] = grown


def expand(palette, chunk):
    """The chunk's blocks, indexed [z][x][y]."""
    blocks = np.zeros((32, 32, palette["height"]), np.uint16)
    for z, x in np.ndindex(32, 32):
        lay_column(palette, chunk, x, z, blocks[z, x])
    for placement in chunk.placements:
        place(palette, placement, blocks)
    for z, x in zip(*chunk.plant.nonzero()):
        grow(palette, chunk, x, z, blocks[z, x])
    return blocks


def row_hash(cx, cz, digest, data):
    return xxhash.xxh3_64_intdigest(data, ((cx & 0xFFFFFFFF) << 32 | cz & 0xFFFFFFFF) ^ digest & MASK)


class World:
    def __init__(self, path):
        self.db = sqlite3.connect(Path(path).resolve().as_uri() + "?mode=ro", uri=True)
        assert self.one("PRAGMA application_id") == (0x57424B45,) and self.one("PRAGMA user_version") == (1,)
        stored_hash, text = self.one("SELECT hash, json FROM palette")
        assert xxhash.xxh3_64_intdigest(text) == stored_hash & MASK
        self.palette = json.loads(text)

    def one(self, query, *parameters):
        return self.db.execute(query, parameters).fetchone()

    def chunk(self, cx, cz):
        query = "SELECT hash, digest, data FROM chunks WHERE cx = ? AND cz = ?"
        stored_hash, digest, data = self.one(query, cx, cz)
        assert row_hash(cx, cz, digest, data) == stored_hash & MASK
        canonical = zstandard.ZstdDecompressor().decompress(data, max_output_size=262144)
        assert xxhash.xxh3_64_intdigest(canonical) == digest & MASK
        return decode(canonical)

    def digest(self):
        return f"{sum(digest for digest, in self.db.execute('SELECT digest FROM chunks')) & MASK:016x}"
