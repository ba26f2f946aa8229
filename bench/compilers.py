"""The compilers to compare."""
from dataclasses import dataclass
from pathlib import Path

from execution.toolchain import BUILD, LLVM_BIN, PLUGIN, run

PEERS = BUILD / "peers"
# The conda-forge package, and the program in it.
PEER_PACKAGES = {"clang 23": ("clang=23", "clang"),
                 "GCC": ("gcc_linux-64", "x86_64-conda-linux-gnu-gcc")}


@dataclass(frozen=True)
class Compiler:
    name: str
    command: tuple[str, ...]

    def __call__(self, *arguments: object) -> str:
        return run(*self.command, *map(str, arguments), timeout=120).stdout


STOCK = Compiler("clang 22", (str(LLVM_BIN / "clang"), "-O2"))
OURS = Compiler("Recombine", (*STOCK.command, f"-fpass-plugin={PLUGIN}"))


def _folder(name: str) -> Path:
    return PEERS / name.split()[0].lower()


def install_peers() -> None:
    for name, (package, _) in PEER_PACKAGES.items():
        if not _folder(name).exists():
            print(f"Installing {package} from conda-forge into {_folder(name)}")
            run("micromamba", "create", "-y", "-q", "-p", _folder(name), "-c", "conda-forge",
                package,
                timeout=1800)


def peers() -> list[Compiler]:
    """Stock clang at -O3, and each installed peer at -O2 and -O3."""
    found = [Compiler("clang 22 -O3", (STOCK.command[0], "-O3"))]
    for name, (_, program) in PEER_PACKAGES.items():
        path = _folder(name) / "bin" / program
        if path.exists():
            found += [Compiler(f"{name} {level}", (str(path), level)) for level in ("-O2", "-O3")]
    return found
