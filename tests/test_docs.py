"""The manual against the program: the guides' commands are run, and all others must at least parse."""
import functools
import os
import re
import shlex
import subprocess

import pytest
from conftest import BINARY, ROOT, run
from serving import wait_for

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@functools.cache
def help_of(command):
    return run(command, "--help").stdout


def commands():
    return re.findall(r"^  (\w+)  ", run("--help").stdout, re.M)


def shown_lines(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
    return "".join(blocks).replace("\\\n", " ").splitlines()


@pytest.mark.parametrize("name", ["guide.md", "cluster.md"])
def test_the_page_runs_from_top_to_bottom(tmp_path, name):
    options = {"cwd": tmp_path, "env": {**os.environ, "PATH": f"{BINARY.parent}:{os.environ['PATH']}"}}
    lines = shown_lines(ROOT / "docs" / name)
    assert lines
    daemon = None
    try:
        for line in lines:
            if line.endswith("&"):
                daemon = subprocess.Popen(shlex.split(line)[:-1], **options)
                wait_for((tmp_path / re.search(r"unix:(\S+)", line)[1]).exists, "the daemon's socket")
            elif line == "kill $!":
                daemon.terminate()
                assert daemon.wait(60) == 0
            else:
                result = subprocess.run(line, shell=True, capture_output=True, text=True, **options)
                assert result.returncode == 0, f"{line}\n{result.stdout}{result.stderr}"
    finally:
        if daemon:
            daemon.kill()
            daemon.wait()


def test_the_guide_names_every_command():
    named = re.findall(r"worldbake (\w+)", (ROOT / "docs/guide.md").read_text())
    assert set(commands()) <= set(named)


def test_every_example_uses_real_commands_and_flags():
    lines = [line for page in PAGES for line in shown_lines(page)]
    lines += [line for command in commands() for line in help_of(command).splitlines()]
    pattern = r"^ *(?:sudo |build/)?worldbake ([a-z]+)([^#|&>]*)"
    examples = [found for line in lines if (found := re.match(pattern, line))]
    assert len(examples) > 50
    for example in examples:
        known = re.findall(r"^  (--[\w-]+)", help_of(example[1]), re.M)
        assert set(re.findall(r"(?<=[ \[])--[a-z][\w-]*", example[2])) <= {"--help", *known}, example[0]
