"""Each part of the benchmark."""
import re
import tempfile
import timeit
from pathlib import Path

from execution.toolchain import LLVM_BIN, PLUGIN, ROOT, run
from fuzz import large

from . import chart
from .compilers import OURS, STOCK, Compiler, peers
from .estimates import cycles_per_element
from .tables import Cell, show, with_summary
from .timing import HERE, input_for, time_builds

SIZES = [2048, 37, 2_000_000]
STB = ["image", "image_write", "image_resize", "truetype", "dxt"]


def _loops(pattern: str) -> dict[str, Path]:
    named = {f"{path.parent.name}/{path.stem}": path for path in sorted(HERE.glob("loops/*/*.c"))}
    return {name: path for name, path in named.items() if re.search(pattern, name)}


def x86(pattern: str, marches: list[str]) -> None:
    others = peers()
    for march in marches:
        ratios: dict[str, list[float]] = {}
        for name, path in _loops(pattern).items():
            times = time_builds(path, [STOCK, OURS, *others], [f"-march={march}"], input_for(path),
                                SIZES)
            stock, ours, *rest = times[0]
            ratios[name] = [min(stock, *rest) / ours, *(each[0] / each[1] for each in times)]
        show(f"Packed fields, -march={march}: speed-up (peers: "
             f"{', '.join(peer.name for peer in others)})",
             ["loop", "best peer, 2,048", *(f"stock, {size:,}" for size in SIZES)],
             with_summary(ratios))
        if march == "x86-64-v3" and not pattern:
            bars = sorted(((name.split("/")[1], values[1::-1]) for name, values in ratios.items()),
                          key=lambda bar: -bar[1][0])
            (ROOT / "docs/speedup.svg").write_text(chart.draw(
                "Plain C loops at -O2 -march=x86-64-v3, 2,048 elements",
                ["over stock clang 22", "over the best other compiler"], bars))


def aarch64(pattern: str) -> None:
    cpus = ["neoverse-n1", "neoverse-v2"]
    clangs = [peer for peer in peers() if peer.name.startswith("clang")]
    ratios: dict[str, list[float]] = {}
    for name, path in _loops(pattern).items():
        row: list[float] = []
        for cpu in cpus:
            stock, ours, *rest = (cycles_per_element(path, compiler, cpu)
                                  for compiler in (STOCK, OURS, *clangs))
            if stock and ours:
                row += [stock / ours, min([stock, *filter(None, rest)]) / ours]
        if len(row) == 2 * len(cpus):
            ratios[name] = row
    show("Packed fields, AArch64: speed-up estimated by llvm-mca",
         ["loop", *(f"{cpu}, {base}" for cpu in cpus for base in ("stock", "best clang"))],
         with_summary(ratios))


def lanes() -> None:
    ratios: dict[str, list[float]] = {}
    for path in sorted(HERE.glob("lanes/*.c")):
        march = re.findall(r"-march=\S+", path.read_text())
        ratios[path.stem] = []
        for chain in ("VECTOR", "INDEX"):
            [[stock, ours]] = time_builds(path, [STOCK, OURS], [*march, f"-DTHROUGH_{chain}"],
                                          "bytes", SIZES[:1])
            ratios[path.stem].append(stock / ours)
    show("Lanes: speed-up of a dependent chain", ["case", "through a vector", "through the index"],
         with_summary(ratios))


def _trained(path: Path, flags: list[str], folder: Path) -> Compiler:
    """The plugin with a real profile of the merge at 1%, in place of a hint."""
    training = folder / "train"
    trusting = Compiler("trusting", (*OURS.command, "-mllvm", "-recombine-trust-profile"))
    trusting(*flags, f"-fprofile-generate={folder}", "-shared", "-fPIC", path,
             "-o", f"{training}.so")
    STOCK(HERE / "driver.c", "-o", training)
    run(training, "merge1", "65536", f"{training}.so")
    run(LLVM_BIN / "llvm-profdata", "merge", *folder.glob("*.profraw"), "-o", folder / "profile")
    return Compiler("trained", (*trusting.command, f"-fprofile-use={folder / 'profile'}"))


def selects() -> None:
    flags, plain = ["-march=x86-64-v3", "-fno-vectorize"], "-DRARE(c)=(c)"

    def gain(path: Path, compiler: Compiler, rare: str, percent: int) -> float:
        data = f"{'merge' * (path.stem == 'merge')}{percent}"
        [[stock, ours]] = time_builds(path, [STOCK, compiler], [*flags, rare], data, [65536])
        return stock / ours

    rows: list[list[Cell]] = [
        [path.stem, gain(path, OURS, "-DRARE(c)=__builtin_expect(c, 0)", 1),
         gain(path, OURS, plain, 50)]
        for path in sorted(HERE.glob("selects/*.c"))]
    with tempfile.TemporaryDirectory() as folder:
        merge = HERE / "selects/merge.c"
        rows.append(["merge, with a trusted profile",
                     gain(merge, _trained(merge, [*flags, plain], Path(folder)), plain, 1), ""])
    show("Select-like groups: speed-up", ["loop", "hinted, 1% rare", "no hint, 50%"], rows)


def amdgpu() -> None:
    def counts(path: Path, compiler: Compiler, gpu: str) -> tuple[int, int]:
        text = compiler("--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib", "-S", path, "-o",
                        "-")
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


def compile_time() -> None:
    def cost(compiler: Compiler, header: str) -> tuple[int, int]:
        command = [*compiler.command, "-w", "-c", "-xc", f"-DSTB_{header.upper()}_IMPLEMENTATION",
                   "-include", "string.h", f"/usr/include/stb/stb_{header}.h", "-o", "/dev/null"]
        counted = run("valgrind", "--tool=cachegrind", "--cache-sim=no",
                      "--cachegrind-out-file=/dev/null", *command, timeout=1200).stderr
        peak = min(int(run("/usr/bin/time", "-f%M", *command).stderr) for _ in range(3))
        return int(re.findall(r"I +refs: +([\d,]+)", counted)[0].replace(",", "")), peak

    rows = [[f"stb_{header}.h", *(f"{ours / stock - 1:+.2%}" for stock, ours
                                  in zip(cost(STOCK, header), cost(OURS, header)))]
            for header in STB]
    show("What the plugin adds to clang -O2", ["header", "instructions", "peak memory"], rows)
