"""check_layers.py CORE_OBJECT...: checks that includes point one way and that core/ is pure."""
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include its own headers and those of a lower rank.
RANKS = {"core": 0, "storage": 1, "config": 1, "engine": 2, "export": 3, "daemon": 4, "lib": 4}

# No I/O, threads, clock or exit, and of libm only what gives the same bits on every CPU.
PURE_CALLS = re.compile(
    r"(__)?(mem(cpy|move|set|cmp|chr)|str(n?len|n?cmp|n?cpy|r?chr|str|c?spn)|v?snprintf|qsort|bsearch"
    r"|malloc|calloc|realloc|aligned_alloc|free|(sqrt|floor|fabs)f?)(_chk)?"
    r"|__cpu_(model|features2|indicator_init)|__stack_chk_(fail|guard)|__popcount[sd]i2|_GLOBAL_OFFSET_TABLE_"
)
WRITABLE_SECTION = re.compile(r"\.t?(bss|data)(?!\.rel\.ro)|\*COM\*")


def include_faults() -> Iterator[str]:
    for folder, rank in RANKS.items():
        for path in sorted(Path(folder).rglob("*.[ch]")):
            for header in re.findall(r'^\s*#\s*include\s+"([^"]+)"', path.read_text(), re.MULTILINE):
                target = header.split("/")[0]
                if target not in RANKS or ".." in header:
                    yield f"{path}: include {header} by its path from the project's root"
                elif target != folder and RANKS[target] >= rank:
                    yield f"{path}: {folder}/ may not include {header}"


def symbols(path: str) -> list[tuple[str, str]]:
    """Each symbol of an object file, with its section."""
    listing = subprocess.run(["nm", "--format=sysv", path], check=True, capture_output=True, text=True).stdout
    rows = [line.split("|") for line in listing.splitlines() if "|" in line]
    return [(row[0].strip(), row[-1].strip()) for row in rows]


def purity_faults(objects: list[str]) -> Iterator[str]:
    tables = {path: symbols(path) for path in objects}
    defined = {name for table in tables.values() for name, section in table if section != "*UND*"}
    for path, table in tables.items():
        for name, section in table:
            if section == "*UND*" and name not in defined and not PURE_CALLS.fullmatch(name):
                yield f"{path}: core/ may not use {name}"
            elif WRITABLE_SECTION.match(section):
                yield f"{path}: core/ may not have the global variable {name}"


if __name__ == "__main__":
    faults = [*include_faults(), *purity_faults(sys.argv[1:])]
    sys.exit("\n".join(faults) or None)
