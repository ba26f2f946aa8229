"""The compilers to compare."""
import shlex
from pathlib import Path

from execution.toolchain import BUILD, LLVM_BIN, PLUGIN, run

PEERS = BUILD / "peers"
STOCK = [str(LLVM_BIN / "clang"), "-O2"]
OURS = [*STOCK, f"-fpass-plugin={PLUGIN}"]
# By folder: the conda-forge package, the program in it, and what that compiles for.
PEER_PACKAGES = {
    "clang": ("clang=23", "clang", ("x86", "aarch64")),
    "gcc": ("gcc_linux-64", "x86_64-conda-linux-gnu-gcc", ("x86",)),
    "gcc-aarch64": ("gcc_linux-aarch64", "aarch64-conda-linux-gnu-gcc", ("aarch64",))}


def install_peers() -> None:
    for folder, (package, _, _) in PEER_PACKAGES.items():
        if not (PEERS / folder).exists():
            print(f"Installing {package} from conda-forge into {PEERS / folder}")
            run("micromamba", "create", "-y", "-q", "-p", PEERS / folder, "-c", "conda-forge",
                package, timeout=1800)


def peers(architecture: str) -> list[str]:
    """Commands: stock clang at -O3, and each installed peer at -O2 and -O3."""
    found = [shlex.join([STOCK[0], "-O3"])]
    for folder, (_, program, architectures) in PEER_PACKAGES.items():
        path = PEERS / folder / "bin" / program
        if path.exists() and architecture in architectures:
            found += [shlex.join([str(path), level]) for level in ("-O2", "-O3")]
    return found


def names(commands: list[str]) -> str:
    return ", ".join(Path(command).name for command in commands)
