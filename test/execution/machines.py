"""The processors that tests compile for, and how to run their programs."""
import platform
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Machine:
    name: str
    triple: str
    cpu: str
    # One command prefix for each way to run a program; none if nothing can.
    launchers: tuple[tuple[str, ...], ...] = ()

    @property
    def is_x86(self) -> bool:
        return self.triple.startswith("x86")

    @property
    def has_sve(self) -> bool:
        return self.name == "sve"

    @property
    def llc_flags(self) -> list[str]:
        return [f"-mtriple={self.triple}", f"-mcpu={self.cpu}"]

    @property
    def clang_flags(self) -> list[str]:
        return [f"--target={self.triple}", f"{'-march' if self.is_x86 else '-mcpu'}={self.cpu}"]


def _x86(cpu: str, *needs: str) -> Machine:
    flags = Path("/proc/cpuinfo").read_text().split()
    runs = platform.machine() == "x86_64" and all(flag in flags for flag in needs)
    return Machine(cpu, "x86_64-linux-gnu", cpu, ((),) if runs else ())


X86 = [_x86("x86-64"), _x86("x86-64-v2", "sse4_2"), _x86("x86-64-v3", "avx2", "fma", "bmi2"),
       _x86("x86-64-v4", "avx512vl", "avx512bw", "avx512dq"),
       _x86("znver4", "avx512_vnni", "avx512vbmi", "avx512_bf16", "gfni", "sse4a")]
NEON = Machine("neon", "aarch64-linux-gnu", "neoverse-n1", (("qemu-aarch64",),))
BIG_ENDIAN = Machine("neon-be", "aarch64_be-linux-gnu", "neoverse-n1", (("qemu-aarch64_be",),))
SVE = Machine("sve", "aarch64-linux-gnu", "neoverse-v2",
              tuple(("qemu-aarch64", "-cpu", f"max,sve-default-vector-length={bits // 8}")
                    for bits in (128, 256, 512, 2048)))
CPUS = [*X86, NEON, BIG_ENDIAN, SVE]
GPUS = [Machine(cpu, "amdgcn-amd-amdhsa", cpu)
        for cpu in ("gfx90a", "gfx942", "gfx1100", "gfx1201")]


def runnable() -> list[Machine]:
    for machine in CPUS:
        if not machine.launchers:
            print(f"skipped: this host cannot run {machine.name}")
    return [machine for machine in CPUS if machine.launchers]
