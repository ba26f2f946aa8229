"""The plain C loops, each against stock, the peers and its hand-written twin."""
import re
import shlex
import tempfile
from pathlib import Path

from execution.timing import time_calls
from execution.toolchain import ROOT, Failure

from .compilers import STOCK, peers
from .tables import Figures

UNTUNED = "/* No rule was tuned to this loop. */"


def find(pattern: str) -> dict[str, Path]:
    """By kind and name, with "untuned/" ahead of those that no rule was tuned to."""
    named = {f"{'un' * (UNTUNED in path.read_text())}tuned/{path.parent.name}/{path.stem}": path
             for path in ROOT.glob("bench/loops/*/*.c")}
    return {name: path for name, path in sorted(named.items()) if re.search(pattern, name)}


def call_for(path: Path, length: int) -> str:
    return f"kernel(out, {'fa, fb' if 'const float' in path.read_text() else 'a, b'}, {length})"


def measure(path: Path, flags: list[str], length: int) -> Figures:
    for_arm = "--target=aarch64-linux-gnu" in flags
    twin = ROOT / "bench/hand" / path.name
    has_twin = twin.exists() and ("arm_neon" in twin.read_text() if for_arm else
                                  not {"-march=x86-64", "-march=x86-64-v2"} & set(flags))
    others = peers("aarch64" if for_arm else "x86")
    others += [shlex.join([*STOCK, "-DBY_HAND"])] * has_twin
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, path.name)
        source.write_text(f'#ifdef BY_HAND\n#include "{twin}"\n#else\n#include "{path}"\n#endif\n')
        [timing] = time_calls(source, [call_for(path, length)],
                              [*flags, "-ffreestanding", "-ffp-contract=off"], others,
                              [f"--buffer-size={16 * (length + 64)}"])
    share = timing.over_peers.pop() if has_twin else None
    if has_twin and not share:
        raise Failure(f"{twin} gives another result than {path}")
    return timing.over_stock, timing.over_best, share
