"""The check on includes and on the purity of core/ finds what it should."""
import subprocess
import sys

import pytest
from conftest import ROOT


def check(folder, *objects):
    command = [sys.executable, ROOT / "mk/check_layers.py", *objects]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    "folder, header, passes",
    [("engine", "core/a.h", True), ("core", "engine/a.h", False), ("config", "storage/a.h", False),
     ("lib", "daemon/a.h", False), ("core", "core/../engine/a.h", False)],
)
def test_includes_point_one_way(tmp_path, folder, header, passes):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "a.c").write_text(f'#include "{header}"\n')
    result = check(tmp_path)
    assert (result.returncode == 0, header in result.stderr) == (passes, not passes)


@pytest.mark.parametrize(
    "source, fault",
    [
        ('const char *const names[] = {"a"}; float sqrtf(float); float f(float x) { return sqrtf(x); }', ""),
        ("double sin(double); double f(double x) { return sin(x); }", "may not use sin"),
        ("int f(void) { static int calls; return ++calls; }", "global variable calls"),
    ],
)
def test_core_is_pure(tmp_path, source, fault):
    (tmp_path / "a.c").write_text(source)
    subprocess.run(["cc", "-fPIC", "-c", "a.c"], cwd=tmp_path, check=True)
    result = check(tmp_path, "a.o")
    assert fault in result.stderr and bool(result.returncode) == bool(fault)
