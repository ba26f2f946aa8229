"""What counts as a failure: anything that goes wrong with the plugin but not without."""
import sys
import tempfile
from collections import Counter
from pathlib import Path

from execution.callers import signatures
from execution.compare import (VERIFIED, WITH_PLUGIN, compare, has_vectors, llc_build,
                               reference_build, variants)
from execution.machines import CPUS, GPUS, Machine
from execution.toolchain import Failure, llvm


def _check(module: str, machine: Machine, options: list[str], executes: bool) -> None:
    build = llc_build(module, machine, options)
    if executes and machine.launchers:
        compare(signatures(module), machine,
                {"reference": reference_build(module, machine), "optimized": build})
    else:
        with tempfile.TemporaryDirectory() as folder:
            build(Path(folder, "output.o"))


def blame(module: str, machine: Machine, executes: bool, stock_faults: "Counter[str]") -> str:
    """Describes a failure that only the plugin has, if there is one."""
    for options in variants(machine, has_vectors(module)).values():
        try:
            _check(module, machine, [*WITH_PLUGIN, *options], executes)
        except Failure as failure:
            stock = [option for option in options if "recombine" not in option]
            try:
                _check(module, machine, [*VERIFIED, *stock], executes)
            except Failure:
                stock_faults[machine.name] += 1
            else:
                return str(failure)
    return ""


def shrink(path: Path, machine: Machine) -> None:
    """Only for crashes and hangs: shrinking a wrong result soon makes the program undefined."""
    try:
        llvm("llvm-reduce", f"--test={sys.executable}", "--test-arg=-m", "--test-arg=fuzz.checks",
             f"--test-arg={machine.name}", path, "-o", path.with_suffix(".reduced.ll"), timeout=600)
    except Failure as failure:
        print(f"could not shrink {path}: {failure}")


if __name__ == "__main__":
    chosen = next(machine for machine in CPUS + GPUS if machine.name == sys.argv[1])
    sys.exit(not blame(Path(sys.argv[2]).read_text(), chosen, False, Counter()))
