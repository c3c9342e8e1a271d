"""Reading through libworldbake."""
from collections.abc import Iterator

from harness import Bench, Row, benchmark


@benchmark
def library(bench: Bench) -> Iterator[Row]:
    """one thread's CPU time to read a stored chunk"""
    window = bench.land.window
    cost = bench.program("library", bench.land.path, window.x, window.z, window.radius // 2).json
    yield Row("bare SELECT and zstd decode", cost["bare"], "us")
    yield Row("worldbake_read_chunk", cost["chunk"], "us", note="checked and decoded")
    yield Row("against the bare read", cost["chunk"] / cost["bare"], "x", at_most=2)
    yield Row("worldbake_read_blocks", cost["blocks"], "us", note="expanded to every block")
