"""Has recombine-prove prove the plans. Fails if one is refuted, or a rule has no proof.

Enumerated layouts and the CodeGen tests must all be proved. A random program may multiply more than
Z3 can follow in the time given; it is then counted as undecided.

--all adds what takes minutes: sums of four distances, and two thirds of the SVE operations.
"""
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from execution import corpus
from execution.machines import BIG_ENDIAN, GPUS, NEON, SVE, X86, Machine
from execution.toolchain import BUILD, ROOT, all_rules, llvm, run
from fuzz import last, layouts, libraries, loops, records
from fuzz.ir import named
from fuzz.programs import batch

IS_THOROUGH = "--all" in sys.argv
EVERY = 1 if IS_THOROUGH else 3
RANDOM_PROGRAMS, RANDOM_LOOPS = 120 // EVERY, 24 // EVERY


def prove(machine: Machine, module: str, must_decide: bool) -> tuple["Counter[str]", str]:
    done = run(BUILD / "test/recombine-prove", *machine.llc_flags,
               f"-timeout={120000 if must_decide else 200}", stdin=module, timeout=900)
    verdicts = Counter(line.rsplit(" ", 1)[0] for line in done.stdout.splitlines())
    failed = any(key.startswith(("refuted", "undecided" if must_decide else "refuted"))
                 for key in verdicts)
    return verdicts, f"{machine.name}:\n{done.stdout}{done.stderr}" if failed else ""


def _loops(machine: Machine, source: str) -> str:
    """As field-vectorize gets them. The prover knows no division by way of floats."""
    return llvm("clang", *machine.clang_flags, "-O2", "-fno-vectorize", "-fno-slp-vectorize",
                "-mllvm=-unroll-runtime=0", "-ffreestanding", "-fwrapv", "-w", "-S", "-emit-llvm",
                "-xc", "-", "-o", "-", stdin=source.replace(") / (", ") * (")).stdout


def main() -> None:
    fields = [body for kind in (layouts.layouts, layouts.sums, layouts.compound_sums,
                                layouts.arrangements, layouts.narrowings, layouts.scalings,
                                layouts.shuffles)
              for body in named(kind(), kind.__name__)]
    fields += list(named(layouts.distances(8, 4), "distances")) * IS_THOROUGH
    tests = corpus.functions()
    portable = [body for body in tests if not corpus.needs_sve(body)]
    scalable = [*named(layouts.scalable_layouts(), "scalable"),
                *list(named(last.operations(), "last"))[::EVERY], *filter(corpus.needs_sve, tests)]
    jobs = [(SVE, corpus.module_of(scalable), True),
            (GPUS[1], (ROOT / "test/CodeGen/AMDGPU/address-uniform.ll").read_text(), True)]
    for machine in (X86[0], X86[2], X86[4], SVE):
        jobs += [(machine, _loops(machine, (ROOT / "test/Loops" / name).read_text()), True)
                 for name in ("layouts.c", "libraries.c")]
        generated = loops.functions(0, RANDOM_LOOPS, [records.function, libraries.function])
        jobs.append((machine, _loops(machine, loops.PRELUDE + "".join(generated.values())),
                     False))
    for machine in (X86[0], X86[2], X86[4], NEON, BIG_ENDIAN, GPUS[1]):
        jobs.append((machine, corpus.module_of(fields + portable), True))
    for seed, machine in enumerate((X86[0], X86[2], X86[4], BIG_ENDIAN, SVE, GPUS[1])):
        jobs.append((machine, corpus.module_of(batch(seed, machine, RANDOM_PROGRAMS)), False))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: prove(*job), jobs))
    total = sum((verdicts for verdicts, _ in results), Counter[str]())
    problems = [line for _, report in results for line in report.splitlines()
                if not line.startswith("proved")]
    print(f"{'':18}{'proved':>8}{'undecided':>10}")
    for rule in all_rules():
        print(f"{rule:18}{total[f'proved {rule}']:8}{total[f'undecided {rule}']:10}")
        if not total[f"proved {rule}"]:
            problems.append(f"{rule} has no proof")
    sys.exit("\n".join(problems) or None)


main()
