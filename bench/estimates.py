"""llvm-mca's estimates for AArch64. SVE counts at 128 bits."""
import re
from pathlib import Path
from typing import Iterator, Optional

from execution.toolchain import llvm

from .compilers import Compiler

BYTES = {"b": 1, "h": 2, "s": 4, "w": 4, "d": 8, "x": 8, "q": 16, "z": 16}
TRIPS = 300


def _bytes_moved(instruction: str) -> int:
    opcode, operands = instruction.split(None, 1)
    registers = re.findall(r"\b([bhswdxqvz])(?:\d+|zr)(?:\.(\d*)(\w))?", operands.split("[")[0])
    if not registers:
        return 0  # A spilled predicate.
    kind, count, lane = registers[0]
    if kind == "z" and lane:
        return int(opcode[2]) * 16 // BYTES[lane] * BYTES[opcode[-1]]
    if kind == "v":
        return len(registers) * int(count or 1) * BYTES[lane]
    return BYTES[opcode[-1]] if opcode[-1] in "bh" else len(registers) * BYTES[kind]


def _single_block_loops(assembly: str) -> Iterator[list[str]]:
    for label, text in re.findall(r"^(\.LBB\w+):(.*?)(?=^\.L)", assembly, re.M | re.S):
        lines = [line.split("//")[0].strip() for line in text.splitlines()]
        body = [line for line in lines if line and line[0] != "."]
        ends = [i for i, line in enumerate(body) if line.endswith(label)]
        if ends:
            yield [f"{label}:", *body[:ends[0] + 1]]


def cycles_per_element(source: Path, compiler: Compiler, cpu: str) -> Optional[float]:
    """Of the loop that moves the most, going by the source's STORES or LOADS comment.

    None if its loops all branch, which llvm-mca cannot follow.
    """
    kind, each = re.findall(r"(ST|LOAD)\w*: (\d+)", source.read_text())[0]
    assembly = compiler("--target=aarch64-linux-gnu", f"-mcpu={cpu}", "-ffreestanding", "-S",
                        source, "-o", "-")
    loops = [
        (sum(_bytes_moved(line) for line in loop
             if line.startswith("st" if kind == "ST" else "ld")
             and not re.search(r"\[(sp|x29)|lo12", line)), loop)
        for loop in _single_block_loops(assembly)]
    moved, body = max(loops, default=(0, []))
    if not moved:
        return None
    report = llvm("llvm-mca", "-mtriple=aarch64", f"-mcpu={cpu}", f"-iterations={TRIPS}",
                  stdin="\n".join(body)).stdout
    return int(re.findall(r"Total Cycles:\s+(\d+)", report)[0]) / TRIPS / (moved / int(each))
