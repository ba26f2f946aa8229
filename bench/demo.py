"""Shows what the plugin does to a pixel loop and a NEON bit select."""
import itertools
import re
from pathlib import Path

from execution.machines import X86
from execution.toolchain import BUILD, ROOT, run

from .compilers import OURS, STOCK
from .timing import HERE, time_builds


def _hot_code(assembly: str) -> list[str]:
    """The longest block, which is the main loop if there is one."""
    blocks = [re.findall(r"^\t([a-z][^#/\n]*(?:#[^ /\n][^/\n]*)?)", block, re.M)
              for block in re.split(r"^(?:\.LBB|# %bb)", assembly, flags=re.M)]
    return [" ".join(line.split()) for line in max(blocks, key=len)]


def side_by_side(title: str, source: Path, flags: list[str]) -> None:
    print(f"\n== {title}: {source.relative_to(ROOT)}\n")
    columns = [[compiler.name, "-" * 44,
                *_hot_code(compiler(*flags, "-fno-verbose-asm", "-S", source, "-o", "-"))]
               for compiler in (STOCK, OURS)]
    for left, right in itertools.zip_longest(*columns, fillvalue=""):
        print(f"{left:48}{right}")
    print("\n" + run(BUILD / "bin/recombine-diff", source.relative_to(ROOT), "--", *flags).stdout)


def main() -> None:
    side_by_side("A NEON bit select", ROOT / "test/Cases/lanes/aarch64-bsl-const.c",
                 ["--target=aarch64-linux-gnu", "-ffreestanding"])
    loop = HERE / "loops/base/rgba_gray.c"
    machine = X86[2] if X86[2].launchers else X86[0]
    flags = [*machine.clang_flags, "-ffreestanding"]
    side_by_side(f"A plain C pixel loop, for {machine.name}", loop, flags)
    if not machine.launchers:
        return print("This host is not x86-64, so the loop is not timed.")
    [[stock, ours]] = time_builds(loop, [STOCK, OURS], flags, "bytes", [2048])
    print(f"Measured here: {stock:.3f} ns a pixel without the plugin, {ours:.3f} ns with it: "
          f"{stock / ours:.1f}x as fast, with the same result.")


main()
