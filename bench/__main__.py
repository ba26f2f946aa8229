"""Measures Recombine against stock clang 22, and against clang 23 and GCC if they are there."""
import argparse
import sys
from typing import Callable

from execution.toolchain import Failure

from . import sections
from .compilers import install_peers


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        "x86": lambda: sections.x86(options.loops, options.march.split(","), options.length),
        "aarch64": lambda: sections.aarch64(options.loops, options.mcpu.split(",")),
        "lanes": sections.lanes, "selects": sections.selects, "amdgpu": sections.amdgpu,
        "scale": sections.scale, "compile-time": sections.compile_time}
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--loops", default="", metavar="REGEX",
                        help="only these, as in untuned, /sums/, VOLK or rgba_gray")
    parser.add_argument("--length", type=int, default=sections.USUAL_LENGTH,
                        help="elements in each call on x86")
    parser.add_argument("--mcpu", default="neoverse-v2")
    parser.add_argument("--march", default="x86-64,x86-64-v3,native")
    parser.add_argument("--install-peers", action="store_true",
                        help="get clang 23 and GCC from conda-forge, with micromamba")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    try:
        if options.install_peers:
            install_peers()
        for name in options.parts or parts:
            parts[name]()
    except (Failure, FileNotFoundError) as failure:
        sys.exit(str(failure))


main()
