"""Runs the real Luanti server on a world, with the probe mod."""
import json
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import numpy as np

SERVER = "/usr/lib/minetest/minetestserver"  # the wrapper in /usr/games adds the system's settings
STEP_SECONDS = 0.02


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """One run. `low` and `high` are corners of whole map blocks, in Luanti's coordinates."""

    def __init__(self, world, low, high, steps, settings=None, **job):
        self.world, self.shape = world, np.subtract(high, low)[::-1] + 1
        shutil.copytree(Path(__file__).parent / "probe", world / "worldmods/probe", dirs_exist_ok=True)
        (world / "probe.json").write_text(json.dumps({"low": low, "high": high, "steps": steps, **job}))
        (world / "report.json").unlink(missing_ok=True)
        settings = {
            "bind_address": "127.0.0.1",
            "port": free_port(),
            "ipv6_server": "false",
            "server_announce": "false",
            "dedicated_server_step": STEP_SECONDS,
            "liquid_update": STEP_SECONDS / 2 if "flow" in steps else 3600,
            "server_unload_unused_data_timeout": 3600,
            **(settings or {}),
        }
        config = world.parent / "minetest.conf"
        config.write_text("".join(f"{key} = {value}\n" for key, value in settings.items()))
        self.process = subprocess.Popen(
            [SERVER, "--world", world, "--config", config, "--logfile", "", "--color", "never"],
            env={"HOME": str(world.parent)}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        )

    def finish(self):
        try:
            log = self.process.communicate(timeout=300)[0]
        finally:
            self.process.kill()
        assert self.process.returncode == 0 and "ERROR" not in log and "WARNING" not in log, log
        self.report = json.loads((self.world / "report.json").read_text())
        return self

    def array(self, name):
        """What a step saved, as [z][x][y] with z running south, like our own arrays."""
        return np.fromfile(self.world / name, np.uint8).reshape(self.shape)[::-1].transpose(0, 2, 1)


def probe(*arguments, **job):
    return Server(*arguments, **job).finish()


def corners(report, y0, y1):
    """The corners of an export, from what `export --json` printed."""
    x0, z0, x1, z1 = report["bounds"]
    return [x0, y0, -z1], [x1 - 1, y1, -1 - z0]


def rows(world):
    with closing(sqlite3.connect(world / "map.sqlite")) as database:
        return dict(database.execute("SELECT pos, data FROM blocks"))
