"""Executes the tests, the cases and the benchmark loops on every machine.

Fails if a result differs from the unoptimized build's, or a rule never fires.
"""
import re
import sys
import textwrap
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from . import corpus
from .callers import signatures
from .compare import (UNOPTIMIZED, WITH_PLUGIN, assemble_module, compare, compare_module,
                      compare_source, has_vectors, llc_build)
from .machines import GPUS, Machine, runnable
from .toolchain import ROOT, Failure, all_rules, llvm, rules_in


def run_corpus(bodies: list[str], machine: Machine) -> "Counter[str]":
    usable = [body for body in bodies if machine.has_sve or not corpus.needs_sve(body)]
    vector, scalar = (corpus.module_of([body for body in usable if has_vectors(body) == wanted])
                      for wanted in (True, False))
    return compare_module(vector, machine) + compare_module(scalar, machine)


def run_loops(machine: Machine) -> "Counter[str]":
    source = "#define RARE(c) __builtin_expect(c, 0)\n"
    for path in sorted(ROOT.glob("bench/loops/*/*.c")) + sorted(ROOT.glob("bench/selects/*.c")):
        inputs = "floats_a" if "const float" in path.read_text() else "a"
        source += (f"#define kernel {path.stem}\n#define a {inputs}\n"
                   f'#include "{path}"\n#undef kernel\n#undef a\n')
    return compare_source(source + (ROOT / "test/Core/straighten.c").read_text(), machine)


def run_gpu_steps(path: Path, machine: Machine) -> "Counter[str]":
    """The IR that AMDGPU's own rules leave is run on a processor."""
    stopped = llvm("llc", *GPUS[1].llc_flags, *WITH_PLUGIN, "-recombine-force",
                   "-stop-after=recombine-span", path, "-o", "-")
    rewritten = textwrap.dedent(re.split(r"^--- \|$|^\.\.\.$", stopped.stdout, flags=re.M)[1])
    before, after = (corpus.module_of(corpus.definitions(text, "gpu"))
                     for text in (path.read_text(), rewritten))
    compare(signatures(before), machine, {"reference": llc_build(before, machine, UNOPTIMIZED),
                                          "rewritten": llc_build(after, machine, UNOPTIMIZED)})
    return rules_in(stopped.stderr)


def main() -> None:
    bodies, machines = corpus.functions(), runnable()
    gpu_tests = ROOT / "test/CodeGen/AMDGPU"
    for_gpus = corpus.module_of([body for body in bodies if not corpus.needs_sve(body)])
    with ThreadPoolExecutor(cpu_count()) as pool:
        executed = [pool.submit(run_gpu_steps, gpu_tests / "address-uniform.ll", machines[0])]
        for machine in machines:
            executed += [pool.submit(run_corpus, bodies, machine), pool.submit(run_loops, machine)]
        assembled = [pool.submit(assemble_module, module, gpu) for gpu in GPUS
                     for module in (for_gpus, (gpu_tests / "address-uniform.ll").read_text())]
    fired: Counter[str] = Counter()
    problems = []
    for job in executed + assembled:
        try:
            rules = job.result()
            fired += rules if job in executed else Counter()
        except Failure as failure:
            problems.append(str(failure))
    for rule in all_rules():
        print(f"{rule:18}{fired[rule]:6}")
        if not fired[rule]:
            problems.append(f"{rule} never fired in an executed test")
    sys.exit("\n".join(problems) or None)


main()
