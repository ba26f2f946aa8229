"""Native timing on x86-64."""
import functools
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from execution.toolchain import BUILD, run

from .compilers import STOCK, Compiler

HERE = Path(__file__).parent
# Where code and data land moves a timing by 10%, so the best of several processes counts.
PROCESSES = 7


@functools.cache
def _driver() -> Path:
    STOCK(HERE / "driver.c", "-o", BUILD / "bench-driver")
    return BUILD / "bench-driver"


def input_for(source: Path) -> str:
    return "floats" if "const float" in source.read_text() else "bytes"


def time_builds(source: Path, compilers: list[Compiler], flags: list[str], data: str,
                sizes: list[int]) -> list[list[float]]:
    """For each size, the nanoseconds per element of each compiler's build."""
    with tempfile.TemporaryDirectory() as folder:
        def build(number: int) -> str:
            library = f"{folder}/{number}.so"
            compilers[number](*flags, "-ffreestanding", "-ffp-contract=off", "-fPIC",
                              "-falign-loops=64", "-c", source, "-o", f"{library}.o")
            STOCK("-shared", "-fuse-ld=lld", f"{library}.o", "-o", library)
            return library

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            libraries = list(pool.map(build, range(len(compilers))))
        times = []
        for size in sizes:
            runs = [run(_driver(), data, str(size), *libraries).stdout.split()
                    for _ in range(PROCESSES if size < 100_000 else 2)]
            times.append([min(map(float, column)) for column in zip(*runs)])
        return times
