"""The functions of the CodeGen tests and of test/Cases, made to run anywhere."""
import re
from pathlib import Path

from .toolchain import ROOT, llvm

DEFINITION = re.compile(r"^define .*?^}\n", re.M | re.S)
# The weights of __builtin_expect are the only metadata that rules read.
METADATA = '\n!0 = !{!"branch_weights", !"expected", i32 1, i32 2000}\n'


def ir_of(path: Path) -> str:
    text = path.read_text()
    flags = re.search(r"FLAGS: (.*)", text)
    if not flags:
        return text
    return llvm("clang", *flags[1].split(), "-w", "-fno-discard-value-names", "-S", "-emit-llvm",
                path, "-o", "-").stdout


def portable(definition: str) -> str:
    """Without what ties a function to one target or one module."""
    for pattern, replacement in [
            (r";.*", ""), (r" #\d+| addrspace\(\d\)|\b(amdgpu_kernel|inreg|spir_func) ", " "),
            (r',? !(?!prof !0\b)[\w.]+ !(\d+|\{\})| "[\w-]+"(="[^"]*")?', ""),
            (r"(tail )?call [^@\n]*@llvm.amdgcn.workitem.id.x\(\)", "add i32 0, 5"),
            (r"\n\s*\n", "\n")]:
        definition = re.sub(pattern, replacement, definition)
    return definition


def definitions(module: str, prefix: str) -> list[str]:
    return [portable(body).replace("@", f"@{prefix}.", 1) for body in DEFINITION.findall(module)]


def sources() -> list[Path]:
    tests = ROOT / "test"
    return sorted([*tests.glob("CodeGen/*/*.ll"), *tests.glob("Cases/*/*")])


def functions() -> list[str]:
    """Each different function once, named after its file."""
    unique = {}
    for path in sources():
        prefix = re.sub(r"\W", "_", f"{path.parent.name}_{path.stem}")
        for body in definitions(ir_of(path), prefix):
            unique[re.sub(r"@[\w.]+", "", body, count=1)] = body
    return [body for body in unique.values() if "amdgcn" not in body]


def needs_sve(body: str) -> bool:
    """Halves count too: without instructions for them, a program would need a runtime library."""
    return any(word in body for word in ("vscale", "last.active", "deinterleave4", "x half>"))


def module_of(bodies: list[str]) -> str:
    return "".join(bodies) + METADATA
