"""A running daemon, and wrk to load it."""
import json
import re
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import BINARY

SCRIPT = Path(__file__).with_name("chunks.lua")
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Server:
    url: str

    def fetch(self, path: str, body: object = None) -> bytes:
        """A GET, or with a body a POST."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"})
        with OPENER.open(request, timeout=60) as reply:
            return bytes(reply.read())

    def json(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))

    def metric(self, name: str) -> float:
        lines = self.fetch("/metrics").decode().splitlines()
        return next(float(line.rpartition(" ")[2]) for line in lines if line.startswith(name))


@contextmanager
def running(*command: object, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    with open(log, "wb") as output:
        process = subprocess.Popen([str(word) for word in command], stderr=output)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def serve(world: Path) -> Iterator[Server]:
    log = world.with_suffix(".log")
    with running(BINARY, "serve", world, "--listen", "127.0.0.1:0", log=log) as process:
        while not (found := re.search(r"listening on (.+)\n", log.read_text())):
            if process.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.02)
        yield Server(found[1])
    if process.returncode != 0:
        raise RuntimeError(f"the daemon gave {process.returncode}: {log.read_text()}")


@dataclass(frozen=True)
class Chunks:
    """A square of chunks, and how wrk picks among them: see chunks.lua."""

    cx: int
    cz: int
    side: int
    pick: str = "random"
    pause_ms: int = 0


def start_wrk(url: str, chunks: Chunks, connections: int, seconds: int) -> subprocess.Popen[str]:
    """Requests url/CX/CZ."""
    flags = ["--threads=1", f"--connections={connections}", f"--duration={seconds}s", "--timeout=10s"]
    picks = map(str, (chunks.cx, chunks.cz, chunks.side, chunks.pick, chunks.pause_ms))
    command = ["wrk", *flags, f"--script={SCRIPT}", url, "--", *picks]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def finish_wrk(wrk: subprocess.Popen[str]) -> dict[str, float]:
    """Gives requests, seconds, errors, timeouts, p50_ms and p99_ms."""
    output = wrk.communicate()[0]
    if wrk.returncode != 0:
        raise RuntimeError(f"wrk gave {wrk.returncode}: {output}")
    return dict(json.loads(output.splitlines()[-1]))
