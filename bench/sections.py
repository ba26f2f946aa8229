"""Each part of the benchmark."""
import random
import re
import struct
import tempfile
import timeit
from pathlib import Path

from execution.machines import X86
from execution.timing import time_calls
from execution.toolchain import LLVM_BIN, PLUGIN, ROOT, run
from fuzz import large

from . import chart, libraries, loops
from .compilers import OURS, STOCK, names, peers
from .tables import FIGURES, Cell, Figures, means, show, with_summary

HERE = Path(__file__).parent
# Nothing changes in the last two.
STB = ["image", "image_write", "image_resize", "truetype", "dxt", "ds", "c_lexer"]
USUAL_LENGTH, TRACED_LENGTH = 2048, 512
# More steps than a branch predictor can learn.
STEPS = 1 << 18


def _draw_chart(figures: dict[str, Figures]) -> None:
    groups: dict[str, list[Figures]] = {}
    for name, values in figures.items():
        if name.startswith("untuned/"):
            groups.setdefault(name.split("/")[1], []).append(values)
    groups["all, geometric mean"] = sum(groups.values(), [])
    bars = [(f"{name} ({len(rows)})", [mean or 0 for mean in means(rows)[:2]])
            for name, rows in groups.items()]
    (ROOT / "docs/speedup.svg").write_text(chart.draw(
        "Code that no rule was tuned to, at -O2 -march=x86-64-v3",
        ["over stock clang 22", "over the best other compiler"],
        [*sorted(bars[:-1], key=lambda bar: -bar[1][0]), bars[-1]]))


def x86(pattern: str, marches: list[str], length: int) -> None:
    for march in marches:
        figures = {name: loops.measure(path, [f"-march={march}"], length)
                   for name, path in loops.find(pattern).items()}
        for name, library in {"VOLK": libraries.volk, "stb": libraries.stb}.items():
            if re.search(pattern, f"untuned/{name}/") and length == USUAL_LENGTH:
                figures |= library(march)
        show(f"-march={march}, {length:,} elements (peers: {names(peers('x86'))})",
             ["code", *FIGURES], with_summary(figures))
        if march == "x86-64-v3" and pattern in ("", "untuned") and length == USUAL_LENGTH:
            _draw_chart(figures)


def aarch64(pattern: str, cpus: list[str]) -> None:
    for cpu in cpus:
        figures = {name: loops.measure(path, ["--target=aarch64-linux-gnu", f"-mcpu={cpu}"],
                                       TRACED_LENGTH)
                   for name, path in loops.find(pattern).items()}
        show(f"{cpu}, {TRACED_LENGTH} elements, estimated by llvm-mca "
             f"(peers: {names(peers('aarch64'))})", ["code", *FIGURES], with_summary(figures))


def lanes() -> None:
    ratios: dict[str, list[float]] = {}
    for path in sorted(HERE.glob("lanes/*.c")):
        march = re.findall(r"-march=\S+", path.read_text())
        if not any(machine.launchers and f"-march={machine.cpu}" in march for machine in X86):
            print(f"skipped {path.stem}: this host cannot run {march[0]}")
            continue
        ratios[path.stem] = [
            time_calls(path, [f"kernel(out, a, b, {USUAL_LENGTH})"],
                       [*march, "-ffreestanding", f"-DTHROUGH_{chain}"])[0].over_stock
            for chain in ("VECTOR", "INDEX")]
    show("Lanes: speed-up of a dependent chain", ["case", "through a vector", "through the index"],
         with_summary(ratios))


def _select_inputs(folder: Path, is_merge: bool, percent: int) -> list[str]:
    """Words of which so many have the top bit set, or two lists that a merge takes from so."""
    draw = random.Random(0)
    rare = [draw.randrange(100) < percent for _ in range(4 * STEPS + 64)]
    lists = ([[step for step in range(STEPS + 2) if rare[step] == wanted] + [2**64 - 1]
              for wanted in (False, True)] if is_merge else
             [[draw.getrandbits(31) | bit << 63 for bit in rare],
              [draw.randint(1, 7) for _ in rare]])
    for name, words in zip("ab", lists):
        (folder / name).write_bytes(struct.pack(f"{len(words)}Q", *words))
    return [f"--buffer={name}={folder / name}" for name in "ab"]


def selects() -> None:
    plain, hinted = "-DRARE(c)=(c)", "-DRARE(c)=__builtin_expect(c, 0)"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def gain(path: Path, percent: int, *flags: str) -> float:
            return time_calls(path, [f"kernel(a, b, {STEPS}, INT64_MAX)"],
                              ["-march=x86-64-v3", "-fno-vectorize", *flags],
                              options=_select_inputs(folder, path.stem == "merge", percent)
                              )[0].over_stock

        rows: list[list[Cell]] = [[path.stem, gain(path, 1, hinted), gain(path, 50, plain)]
                                  for path in sorted(HERE.glob("selects/*.c"))]
        merge, trusting = HERE / "selects/merge.c", [plain, "-recombine-trust-profile"]
        gain(merge, 1, *trusting, f"-fprofile-generate={folder}")
        run(LLVM_BIN / "llvm-profdata", "merge", *folder.glob("*.profraw"),
            "-o", folder / "profile")
        rows.append(["merge, with a trusted profile",
                     gain(merge, 1, *trusting, f"-fprofile-use={folder / 'profile'}"), ""])
    show("Select-like groups: speed-up", ["loop", "hinted, 1% rare", "no hint, 50%"], rows)


def amdgpu() -> None:
    def counts(path: Path, compiler: list[str], gpu: str) -> tuple[int, int]:
        text = run(*compiler, "--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib", "-S", path,
                   "-o", "-").stdout
        code = re.findall(r"^\t(?!s_waitcnt|s_nop|s_delay_alu|s_clause)[a-z]+_", text, re.M)
        return len(code), int(re.findall(r"NumVgprs: (\d+)", text)[0])

    rows = []
    for path in sorted(HERE.glob("kernels/*.cl")):
        for gpu in ("gfx942", "gfx1100"):
            pairs = zip(counts(path, STOCK, gpu), counts(path, OURS, gpu))
            rows.append([path.stem, gpu, *(f"{stock} to {ours}" for stock, ours in pairs)])
    show("AMDGPU: static counts", ["kernel", "GPU", "instructions", "VGPRs"], rows)


def scale() -> None:
    def seconds(path: Path, *flags: str) -> float:
        return min(timeit.repeat(
            lambda: run(LLVM_BIN / "llc", "-mtriple=aarch64", *flags, path, "-o", "/dev/null"),
            number=1, repeat=3))

    with tempfile.TemporaryDirectory() as folder:
        show("Very large functions: llc's time over stock", ["function", "time"],
             [[path.stem, seconds(path, f"-load-pass-plugin={PLUGIN}") / seconds(path)]
              for path in large.write(Path(folder))])

    def loop_seconds(count: int, compiler: list[str]) -> float:
        return timeit.timeit(lambda: run(*compiler, "--target=aarch64", "-xc", "-", "-c", "-o",
                                         "/dev/null", stdin=large.many_loops(count), timeout=600),
                             number=1)

    show("One function with many loops: clang's seconds", ["loops", "stock", "plugin"],
         [[str(count), loop_seconds(count, STOCK), loop_seconds(count, OURS)]
          for count in (100, 1000)])


def compile_time() -> None:
    def cost(compiler: list[str], header: str) -> tuple[int, int]:
        command = [*compiler, "-w", "-c", "-xc", f"-DSTB_{header.upper()}_IMPLEMENTATION",
                   "-include", "string.h", f"/usr/include/stb/stb_{header}.h", "-o", "/dev/null"]
        counted = run("valgrind", "--tool=cachegrind", "--cache-sim=no",
                      "--cachegrind-out-file=/dev/null", *command, timeout=1200).stderr
        peak = min(int(run("/usr/bin/time", "-f%M", *command).stderr) for _ in range(3))
        return int(re.findall(r"I +refs: +([\d,]+)", counted)[0].replace(",", "")), peak

    rows = [[f"stb_{header}.h", *(f"{ours / stock - 1:+.2%}" for stock, ours
                                  in zip(cost(STOCK, header), cost(OURS, header)))]
            for header in STB]
    show("What the plugin adds to clang -O2", ["header", "instructions", "peak memory"], rows)
