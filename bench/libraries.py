"""Real code from Debian's packages, on x86-64."""
import re
import shlex
import tempfile
from pathlib import Path

from execution.timing import time_calls
from execution.toolchain import ROOT, run

from .compilers import STOCK, peers
from .tables import Figures

VOLK = Path("/usr/include/volk")
# Kernels on interleaved data, but for library calls, searches, and sums whose order the
# hand-written code changes.
WANTED = re.compile(r"\d+[if]c|byteswap")
UNWANTED = re.compile(r"puppet|atan2|power|rotator|index|accumulator|dot_prod")
# Each of these has a macro LV_HAVE_... in VOLK, and __...__ in the compiler.
SETS = ["SSE", "SSE2", "SSE3", "SSSE3", "SSE4_1", "AVX", "AVX2", "FMA", "AVX512F"]
POINTS = 2048
STB_JOBS = ["decode_png", "decode_jpeg", "resize_rgba", "resize_rgb", "encode_png", "encode_jpeg",
            "compress_dxt"]


def _volk_arguments() -> dict[str, str]:
    """For each kernel, what its plain version is called with."""
    found = {}
    for header in sorted(VOLK.glob("volk_*.h")):
        plain = re.search(rf"void\s+{header.stem}_generic\((.*?)\)", header.read_text(), re.S)
        if plain and WANTED.search(header.stem) and not UNWANTED.search(header.stem):
            outputs, inputs = iter(["out", "out2", "c"]), iter(["fa", "fb", "fc"])
            found[header.stem] = ", ".join(
                next(inputs if "const" in each else outputs) if "*" in each
                else str(POINTS) if "int" in each else "100"
                for each in plain[1].split(","))
    return found


def volk(march: str) -> dict[str, Figures]:
    kernels = _volk_arguments()
    flags = [f"-march={march}", "-idirafter/usr/include", "-fno-math-errno", "-fcx-limited-range",
             "-ffp-contract=off", "-lvolk"]
    options = [f"--buffer-size={16 * POINTS}"]
    macros = run(*STOCK, flags[0], "-dM", "-E", "-xc", "/dev/null").stdout
    sets = [f"-DLV_HAVE_{name}" for name in SETS if f"#define __{name}__ " in macros]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "kernels.c")
        source.write_text("#define LV_HAVE_GENERIC\n" + "".join(
            f"#include <volk/{name}.h>\n" for name in ["volk_common", "volk_complex", *kernels]))
        plain = time_calls(source, [f"{name}_generic({kernels[name]})" for name in kernels], flags,
                           peers("x86"), options)
        defined = run(*STOCK, flags[0], *sets, "-E", source).stdout
        versions = [(name, version) for name in kernels for version in sorted(set(
            re.findall(rf"void\s+({name}_(?:generic|[au]_(?:s|avx)\w+))\(", defined)))]
        timings = time_calls(source, [f"{version}({kernels[name]})" for name, version in versions],
                             [*flags, *sets], options=options)
    figures = {}
    for name, timing in zip(kernels, plain):
        own = {version: each for (kernel, version), each in zip(versions, timings)
               if kernel == name}
        ours = own.pop(f"{name}_generic").plugin_time
        share = min(each.stock_time for each in own.values()) / ours if own else None
        figures[f"untuned/VOLK/{name}"] = timing.over_stock, timing.over_best, share
    return figures


def stb(march: str) -> dict[str, Figures]:
    timings = time_calls(ROOT / "bench/stb_jobs.c", [f"{job}(out)" for job in STB_JOBS],
                         [f"-march={march}", "-idirafter/usr/include", "-ffp-contract=off"],
                         [*peers("x86"), shlex.join([*STOCK, "-DBY_HAND"])],
                         ["--buffer-size=2000000"])
    figures = {}
    for job, timing in zip(STB_JOBS, timings):
        # Only its JPEG decoder has hand-written code.
        share = timing.over_peers.pop()
        figures[f"untuned/stb/{job}"] = (timing.over_stock, timing.over_best,
                                         share if job == "decode_jpeg" else None)
    return figures
