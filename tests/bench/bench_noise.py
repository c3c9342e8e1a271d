"""The noise kernels."""
from collections.abc import Iterator

from harness import Bench, Row, benchmark


@benchmark
def noise(bench: Bench) -> Iterator[Row]:
    """one octave of simplex noise, against the same noise in scalar C"""
    cost = bench.program("noise").json
    for kind in ("2D", "3D"):
        scalar, vector = cost[kind]
        yield Row(f"{kind} kernel, {cost['isa']}", 1000 / vector, "million samples/s")
        yield Row(f"{kind} against scalar", scalar / vector, "x", at_least=5)
