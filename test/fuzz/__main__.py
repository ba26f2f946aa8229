"""Looks for miscompiles, crashes, hangs or slowdowns in generated programs."""
import argparse
import itertools
import os
import re
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from execution.callers import signatures
from execution.compare import assemble_module, compare_gpu_steps, compare_module, compare_source
from execution.corpus import module_of
from execution.machines import GPUS, NEON, X86, Machine, runnable
from execution.toolchain import BUILD, PLUGIN, Failure, all_rules, llvm, run

from . import loops, slowdowns, walks
from .checks import blame, shrink
from .ir import named
from .programs import batch

BATCH_SIZE = 40
LOOPS_IN_A_BATCH = 12
FAILURES = BUILD / "fuzz-failures"


class Campaign:
    def __init__(self, thorough: bool, only: list[str]) -> None:
        self.thorough = thorough
        self.machines = [machine for machine in runnable() + GPUS[1:3]
                         if machine.name in only or not only]
        self.fired: Counter[str] = Counter()
        self.programs: Counter[str] = Counter()
        self.stock_faults: Counter[str] = Counter()
        self.failures: list[Path] = []

    def record(self, name: str, text: str, problem: str) -> Path:
        FAILURES.mkdir(exist_ok=True)
        path = FAILURES / name
        path.write_text(text)
        self.failures.append(path)
        print(f"FAILED {path}\n{problem}", flush=True)
        return path

    def examine(self, name: str, module: str, machine: Machine, executes: bool) -> None:
        problem = blame(module, machine, executes, self.stock_faults)
        if problem:
            path = self.record(f"{name}-{machine.name}.ll", module, problem)
            if self.thorough and "/llc " in problem.splitlines()[0]:
                shrink(path, machine)

    def check(self, name: str, bodies: list[str], machine: Machine) -> None:
        """Divides a batch that fails, until one function is left."""
        try:
            check = compare_module if machine.launchers else assemble_module
            self.fired.update(check(module_of(bodies), machine))
        except Failure as failure:
            suspects = [body for body in bodies
                        if re.search(rf"{signatures(body)[0].name}\b", str(failure))]
            if len(bodies) == 1:
                return self.examine(name, module_of(bodies), machine, executes=True)
            if len(suspects) in (0, len(bodies)):
                suspects = bodies[::2]
            self.check(f"{name}a", suspects, machine)
            self.check(f"{name}b", [body for body in bodies if body not in suspects], machine)

    def generated(self, seed: int) -> None:
        machine = self.machines[seed % len(self.machines)]
        self.check(f"generated-{seed}", batch(seed, machine, BATCH_SIZE), machine)
        self.programs["generated"] += BATCH_SIZE
        if machine.launchers:
            self.loops(seed, machine)
        else:
            self.walks(seed)

    def walks(self, seed: int) -> None:
        random = Random(seed)
        module = "".join(named((walks.program(random) for _ in range(BATCH_SIZE)), "walk"))
        try:
            self.fired.update(compare_gpu_steps(module, X86[0] if X86[0].launchers else NEON))
        except Failure as failure:
            self.record(f"walks-{seed}.ll", module, str(failure))
        self.programs["walks"] += BATCH_SIZE

    def slowdowns(self, seed: int) -> None:
        machines = [each for each in X86[::2] if each.launchers and each in self.machines]
        if not machines:
            sys.exit("Only x86-64, x86-64-v3 and znver4 are timed, and this host runs none.")
        machine = machines[seed % len(machines)]
        changed, slow = slowdowns.search(seed, machine)
        self.programs["changed and timed"] += changed
        for name, (source, ratio) in slow.items():
            self.record(f"slow-{name}-{machine.name}.c", source, f"{ratio:.2f}x stock at best")

    def loops(self, seed: int, machine: Machine) -> None:
        source = loops.PRELUDE + "".join(
            loops.functions(seed, LOOPS_IN_A_BATCH, loops.KINDS).values())
        try:
            self.fired.update(compare_source(source, machine))
        except Failure as failure:
            self.record(f"loops-{seed}-{machine.name}.c", source, str(failure))
        self.programs["loops"] += LOOPS_IN_A_BATCH

    def stress(self, seed: int) -> None:
        module = llvm("llvm-stress", f"-seed={seed}", "-size=150").stdout
        # AMDGPU has no stack in the generic address space.
        stackless = re.sub(r"(%\w+) = alloca .*", r"\1 = load volatile ptr, ptr %0", module)
        for machine, text in ((X86[seed % len(X86)], module), (NEON, module), (GPUS[1], stackless)):
            self.examine(f"stress-{seed}", text, machine, executes=False)
        self.programs["llvm-stress"] += 1

    def csmith(self, seed: int) -> None:
        machine = X86[0] if seed % 2 and X86[0].launchers else NEON
        with tempfile.TemporaryDirectory() as folder:
            source, program = Path(folder, "random.c"), Path(folder, "random")
            run("env", "-C", folder, "csmith", "--seed", str(seed), "-o", source)

            def output(*options: str) -> str:
                llvm("clang", *machine.clang_flags, "-w", "-I/usr/include/csmith", "-static",
                     "-fuse-ld=lld", *options, source, "-o", program, timeout=60)
                return run(*machine.launchers[0], program, timeout=5).stdout

            try:
                expected = output("-O0")
                if output("-O2") != expected:
                    return
            except Failure:
                return  # Many of Csmith's programs never end.
            try:
                for option in ("-mllvm=-recombine-force=0", "-mllvm=-recombine-force"):
                    if output("-O2", f"-fpass-plugin={PLUGIN}", option) != expected:
                        raise Failure(f"wrong checksum on {machine.name} with {option}")
            except Failure as failure:
                self.record(f"csmith-{seed}.c", source.read_text(), str(failure))
        self.programs["csmith"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--seed", type=int, default=int(time.time()), help="the first seed")
    parser.add_argument("--machine", action="append", default=[], help="only this one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--thorough", action="store_true",
                        help="add llvm-stress and Csmith, and shrink crashes")
    parser.add_argument("--batches", type=int, help="run so many, however long they take")
    parser.add_argument("--slowdowns", action="store_true",
                        help="time the code instead, and keep what is always under 0.9x of stock")
    options = parser.parse_args()
    campaign = Campaign(options.thorough, options.machine)
    seeds, deadline = itertools.count(options.seed), time.monotonic() + 60 * options.minutes
    print(f"seeds from {options.seed}", flush=True)

    def work(_: int) -> None:
        for seed in seeds:
            if (seed - options.seed >= options.batches if options.batches
                    else time.monotonic() > deadline):
                return
            (campaign.slowdowns if options.slowdowns else campaign.generated)(seed)
            if options.thorough and not options.slowdowns:
                (campaign.stress if seed % 3 else campaign.csmith)(seed)

    jobs = 1 if options.slowdowns else options.jobs
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(work, range(jobs)))
    print(f"programs: {dict(campaign.programs)}")
    idle = []
    if not options.slowdowns:
        for rule in all_rules():
            print(f"{rule:18}{campaign.fired[rule]:8}")
        print(f"wrong without the plugin: {campaign.fired['(wrong without the plugin)']}; "
              f"other faults that stock LLVM has too: {dict(campaign.stock_faults)}")
        idle = [rule for rule in all_rules() if not campaign.fired[rule] and not options.machine]
    print(f"{len(campaign.failures)} failures", *(f"{rule} never fired" for rule in idle), sep="\n")
    sys.exit(bool(campaign.failures or idle))


main()
