"""Times generated loops and blocks against stock clang."""
import json
import tempfile
from pathlib import Path

from execution.compare import compare_source
from execution.machines import Machine
from execution.timing import DIFF, time_calls
from execution.toolchain import Failure, run

from . import loops

FUNCTIONS_IN_A_BATCH = 16
FLOOR, TIMINGS = 0.9, 3


def search(seed: int, machine: Machine) -> tuple[int, dict[str, tuple[str, float]]]:
    """How many functions the plugin changes, and the source and best ratio of each slow one."""
    functions = loops.functions(seed, FUNCTIONS_IN_A_BATCH, loops.TIMED_KINDS)
    flags = [*machine.clang_flags, "-ffreestanding", "-fwrapv", "-fno-strict-aliasing", "-DTIMED"]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "batch.c")
        source.write_text(loops.PRELUDE + "".join(functions.values()))
        report = json.loads(run(DIFF, "--json", source, "--", *flags, timeout=300).stdout)
        best = {each["name"]: 0.0 for each in report["functions"]}
        changed = len(best)
        for _ in range(TIMINGS):
            # The functions work on what lies before and after their arguments.
            calls = [f"{name}(out + 65536, a + 65536, b + 65536, 2048)" for name in best]
            if not calls:
                break
            try:
                timings = time_calls(source, calls, flags, options=["--buffer-size=200000"])
            except Failure as failure:
                if "gives another result" not in str(failure):
                    raise
                # Stock LLVM may be the one that is wrong. The search for miscompiles tells.
                compare_source(source.read_text(), machine)
                return 0, {}
            best = {name: max(ratio, timing.over_stock)
                    for (name, ratio), timing in zip(best.items(), timings)
                    if timing.over_stock < FLOOR}
    return changed, {name: (loops.PRELUDE + functions[name], ratio) for name, ratio in best.items()}
