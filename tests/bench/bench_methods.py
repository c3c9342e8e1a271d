"""The classic shapes and routers."""
from collections.abc import Iterator

from harness import RADIUS, Bench, Row, benchmark


@benchmark
def presets(bench: Bench) -> Iterator[Row]:
    """each preset's columns per CPU-second on its own land, against the default's"""
    default = bench.land.columns / bench.land.run.cpu_seconds
    for preset in bench.worldbake("presets", "--json").json["presets"][1:]:
        name = preset["name"]
        window = bench.find_window(RADIUS, preset=name)
        bakes = [bench.bake("preset", window, "--preset", name) for _ in range(3)]
        middle = sorted(bake.columns / bake.run.cpu_seconds for bake in bakes)[1]
        yield Row(name, middle / default, "x", at_least=0.5, note=str(window))


@benchmark
def polygons(bench: Bench) -> Iterator[Row]:
    """the scan-line filler"""
    report = bench.program("fill_polygons").json
    note = f"{report['polygons']} polygons, covering {report['covered']:.0%}"
    yield Row("filling 512 x 512", report["seconds"] * 1e3, "ms", at_most=3, note=note)
