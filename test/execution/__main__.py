"""Executes the tests and the cases on every machine, and the benchmark loops on one each.

Fails if a result differs from the unoptimized build's, or a rule never fires.
"""
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from . import corpus
from .compare import (assemble_module, compare_gpu_steps, compare_module, compare_source,
                      has_vectors)
from .machines import GPUS, Machine, runnable
from .toolchain import ROOT, Failure, all_rules

LOOP_PRELUDE = """#include <stddef.h>
#include <stdint.h>
#define RARE(c) __builtin_expect(c, 0)
"""
SHARED_NAME = re.compile(
    r"__\w+|u?int\d+_t|(size|ptrdiff|u?intptr)_t|U?INT\d+_\w+|n|RARE|NULL|noinline|"
    r"packed|aligned|pragma|GCC|unroll|define|undef|void|char|short|int|long|float|double|signed|"
    r"unsigned|const|volatile|restrict|static|inline|struct|union|enum|typedef|sizeof|if|else|"
    r"for|while|do|switch|case|default|break|continue|goto|return")


def run_corpus(bodies: list[str], machine: Machine) -> "Counter[str]":
    usable = [body for body in bodies if machine.has_sve or not corpus.needs_sve(body)]
    vector, scalar = (corpus.module_of([body for body in usable if has_vectors(body) == wanted])
                      for wanted in (True, False))
    return compare_module(vector, machine) + compare_module(scalar, machine)


def _with_own_names(path: Path) -> str:
    """The loop's text, with names that no other loop has. Only its kernel is called."""
    text = re.sub(r"#include.*", "", path.read_text())
    text = re.sub(r"^(__attribute__\(\(noinline\)\) )(?!static)", r"\1static ", text, flags=re.M)
    names = {"kernel": path.stem, "a": "floats_a" if "const float" in text else "a"}
    return re.sub(r"\b[A-Za-z_]\w*|'(?:[^'\\]|\\.)'|\"[^\"\n]*\"",
                  lambda word: word[0] if word[0][0] in "'\"" or SHARED_NAME.fullmatch(word[0])
                  else names.get(word[0], f"{path.stem}_{word[0]}"), text)


def run_loops(machine: Machine, share: slice) -> "Counter[str]":
    paths = sorted(ROOT.glob("bench/loops/*/*.c"))[share] + sorted(ROOT.glob("bench/selects/*.c"))
    return compare_source(LOOP_PRELUDE + "".join(map(_with_own_names, paths)) +
                          (ROOT / "test/Loops/conditions.c").read_text(), machine)


def main() -> None:
    bodies, machines = corpus.functions(), runnable()
    gpu_tests = ROOT / "test/CodeGen/AMDGPU"
    for_gpus = corpus.module_of([body for body in bodies if not corpus.needs_sve(body)])
    with ThreadPoolExecutor(cpu_count()) as pool:
        executed = [pool.submit(compare_gpu_steps, (gpu_tests / "address-uniform.ll").read_text(),
                                machines[0])]
        for turn, machine in enumerate(machines):
            executed += [pool.submit(run_corpus, bodies, machine),
                         pool.submit(run_loops, machine, slice(turn, None, len(machines)))]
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
