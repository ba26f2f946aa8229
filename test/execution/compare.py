"""Builds a module in several ways and runs them against each other."""
import functools
import re
import tempfile
import textwrap
from collections import Counter
from pathlib import Path
from typing import Callable

from . import corpus
from .callers import Signature, caller_module, signatures
from .machines import GPUS, Machine
from .toolchain import PLUGIN, Failure, llvm, rules_in, run

TRIALS = 48
GLOBAL_ISEL = ["-global-isel", "-global-isel-abort=0"]
UNOPTIMIZED = ["-O0", "-fast-isel=0", "-global-isel=0"]
# The verifier wrongly rejects a GPU's clause that loads a register half by half:
# https://github.com/llvm/llvm-project/pull/201004
VERIFIED = ["-verify-machineinstrs", "-amdgpu-hard-clause-length-limit=1"]
WITH_PLUGIN = [f"-load-pass-plugin={PLUGIN}", "-pass-remarks=recombine", *VERIFIED]

# Writes an object file, and returns the compiler's remarks.
Build = Callable[[Path], str]


def has_vectors(module: str) -> bool:
    return " x " in module


def variants(machine: Machine, vectors: bool) -> dict[str, list[str]]:
    """The code generator's options for each build with the plugin."""
    selectors: dict[str, list[str]] = {"dag": [], "gisel": GLOBAL_ISEL}
    # With or without the plugin, GlobalISel may crash on the one and hang on the other.
    if "_be" in machine.triple or (machine.is_x86 and vectors):
        del selectors["gisel"]
    return selectors | {f"{name}_forced": [*options, "-recombine-force"]
                        for name, options in selectors.items()}


def llc_build(module: str, machine: Machine, options: list[str]) -> Build:
    return lambda output: llvm("llc", *machine.llc_flags, *options, "-filetype=obj", "-o", output,
                               stdin=module).stderr


def keep_loads(module: str) -> str:
    """LLVM drops a load whose value is not needed, and with it a page."""
    return re.sub(r"= load +(?!atomic|volatile)(?=\S)", "= load volatile ", module)


def _hide_lanes(module: str) -> str:
    """Even at -O0, LLVM turns lanes that come from other vectors back into a shuffle."""
    return re.sub(r"^  %([\w.]+) = (insertelement .*, )(i(?:8|16|32|64)) (%[\w.]+),",
                  r'  %hidden.\1 = call \3 asm "", "=r,0"(\3 \4)\n  %\1 = \2\3 %hidden.\1,',
                  module, flags=re.M)


def reference_build(module: str, machine: Machine) -> Build:
    """Scalar code, as LLVM gets some big-endian vector operations wrong even at -O0."""
    scalar = llvm("opt", *machine.llc_flags, "-passes=scalarizer", "-S", stdin=keep_loads(module))
    return llc_build(_hide_lanes(scalar.stdout), machine, UNOPTIMIZED)


@functools.cache
def _runner(machine: Machine) -> bytes:
    with tempfile.NamedTemporaryFile() as output:
        llvm("clang", f"--target={machine.triple}", "-O2", "-ffreestanding", "-fno-strict-aliasing",
             "-mgeneral-regs-only", f"-DTRIALS={TRIALS}", "-c",
             Path(__file__).with_name("runner.c"), "-o", output.name)
        return Path(output.name).read_bytes()


def compare(functions: list[Signature], machine: Machine,
            builds: dict[str, Build]) -> "Counter[str]":
    """Raises Failure if a build disagrees with the first. Returns the rules that fired.

    A function that a build named stock* gets wrong is passed over.
    """
    fired: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, build in builds.items():
            output, renames = folder / f"{label}.o", folder / "renames"
            fired += rules_in(build(output))
            renames.write_text("".join(f"{f.name} {label}.{f.name}\n" for f in functions))
            llvm("llvm-objcopy", f"--redefine-syms={renames}", output)
        callers = caller_module(functions, list(builds), machine.has_sve)
        llc_build(callers, machine, UNOPTIMIZED)(folder / "callers.o")
        (folder / "runner.o").write_bytes(_runner(machine))
        llvm("ld.lld", *folder.glob("*.o"), "-o", folder / "program")
        for launcher in machine.launchers:
            for line in run(*launcher, folder / "program").stdout.splitlines():
                if " in stock" not in line:
                    raise Failure(f"{line}, on {machine.name}")
                fired["(wrong without the plugin)"] += 1
    return fired


def compare_module(module: str, machine: Machine) -> "Counter[str]":
    """Both selectors, forced and not, against llc -O0."""
    builds = {"reference": reference_build(module, machine)}
    ways = variants(machine, has_vectors(module))
    for label, options in ways.items():
        if "forced" not in label:
            builds[f"stock_{label}"] = llc_build(module, machine, options)
    for label, options in ways.items():
        builds[label] = llc_build(module, machine, [*WITH_PLUGIN, *options])
    return compare(signatures(module), machine, builds)


def compare_source(source: str, machine: Machine) -> "Counter[str]":
    """C, through clang, so that the steps in its optimizer run too."""
    flags = [*machine.clang_flags, "-xc", "-", "-ffreestanding", "-ffp-contract=off", "-fwrapv",
             "-fno-strict-aliasing", "-fverify-intermediate-code", "-fno-caret-diagnostics"]

    def clang_build(*options: str) -> Build:
        return lambda output: llvm("clang", *flags, *options, "-c", "-o", output, stdin=source,
                                   timeout=120).stderr

    builds = {"reference": clang_build("-O0", "-mllvm=-fast-isel=0", "-mllvm=-global-isel=0")}
    ways = {label: ["-O2", *(f"-mllvm={option}" for option in options)]
            for label, options in variants(machine, vectors=True).items()}
    ways["racing_forced"] = [*ways["dag_forced"], "-mllvm=-recombine-allow-store-races"]
    for label, options in ways.items():
        if "forced" not in label:
            builds[f"stock_{label}"] = clang_build(*options)
    for label, options in ways.items():
        builds[label] = clang_build(f"-fpass-plugin={PLUGIN}", "-Rpass=recombine", *options)
    declared = llvm("clang", *flags, "-fno-discard-value-names", "-S", "-emit-llvm", "-o", "-",
                    stdin=source).stdout
    return compare(signatures(declared), machine, builds)


def compare_gpu_steps(module: str, machine: Machine) -> "Counter[str]":
    """The IR that AMDGPU's own rules leave is run on a processor."""
    stopped = llvm("llc", *GPUS[1].llc_flags, *WITH_PLUGIN, "-recombine-force",
                   "-stop-after=recombine-span", stdin=module)
    rewritten = textwrap.dedent(re.split(r"^--- \|$|^\.\.\.$", stopped.stdout, flags=re.M)[1])
    before, after = (corpus.module_of(corpus.definitions(text, "gpu"))
                     for text in (module, rewritten))
    compare(signatures(before), machine, {"reference": llc_build(before, machine, UNOPTIMIZED),
                                          "rewritten": llc_build(after, machine, UNOPTIMIZED)})
    return rules_in(stopped.stderr)


def assemble_module(module: str, machine: Machine) -> "Counter[str]":
    """For a GPU: passes the machine verifier, and then the assembler."""
    fired: Counter[str] = Counter()
    for options in variants(machine, has_vectors(module)).values():
        compiled = llvm("llc", *machine.llc_flags, *WITH_PLUGIN, *options, stdin=module)
        llvm("llvm-mc", f"-triple={machine.triple}", f"-mcpu={machine.cpu}", "-filetype=null",
             stdin=compiled.stdout)
        fired += rules_in(compiled.stderr)
    return fired
