"""Shows what the plugin does to a pixel loop and a NEON bit select."""
import itertools
import re
from pathlib import Path

from execution.machines import X86
from execution.timing import DIFF
from execution.toolchain import ROOT, run

from .compilers import OURS, STOCK


def _hot_code(assembly: str) -> list[str]:
    """The longest block, which is the main loop if there is one."""
    blocks = [re.findall(r"^\t([a-z][^#/\n]*(?:#[^ /\n][^/\n]*)?)", block, re.M)
              for block in re.split(r"^(?:\.LBB|# %bb)", assembly, flags=re.M)]
    return [" ".join(line.split()) for line in max(blocks, key=len)]


def side_by_side(title: str, source: Path, flags: list[str]) -> None:
    print(f"\n== {title}: {source.relative_to(ROOT)}\n")
    columns = [[name, "-" * 44,
                *_hot_code(run(*compiler, *flags, "-fno-verbose-asm", "-S", source,
                               "-o", "-").stdout)]
               for name, compiler in (("clang 22", STOCK), ("Recombine", OURS))]
    for left, right in itertools.zip_longest(*columns, fillvalue=""):
        print(f"{left:48}{right}")
    print("\n" + run(DIFF, source.relative_to(ROOT), "--", *flags).stdout)


def main() -> None:
    side_by_side("A NEON bit select", ROOT / "test/Cases/lanes/aarch64-bsl-const.c",
                 ["--target=aarch64-linux-gnu", "-ffreestanding"])
    loop = ROOT / "bench/loops/weighted/rgba_gray.c"
    machine = X86[2] if X86[2].launchers else X86[0]
    flags = [*machine.clang_flags, "-ffreestanding"]
    side_by_side(f"A plain C pixel loop, for {machine.name}", loop, flags)
    if not machine.launchers:
        return print("This host is not x86-64, so the loop is not timed.")
    print(run(DIFF, loop, "--time=kernel(out, a, b, 2048)", "--", *flags).stdout)


main()
