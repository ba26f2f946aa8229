"""Where the plugin and LLVM's programs are, and how to run them."""
import os
import re
import subprocess
from collections import Counter
from pathlib import Path
from typing import Optional, Union

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("RECOMBINE_BUILD", ROOT / "build"))
PLUGIN = BUILD / "lib/Recombine.so"
LLVM_BIN = Path((BUILD / "llvm-bindir").read_text())

Argument = Union[str, Path]


class Failure(Exception):
    """A program crashed, hung, or found a wrong result."""


def run(*command: Argument, stdin: Optional[str] = None,
        timeout: float = 30) -> "subprocess.CompletedProcess[str]":
    line = " ".join(map(str, command))
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True,
                              errors="replace", timeout=timeout)
    except subprocess.TimeoutExpired:
        raise Failure(f"timed out: {line}") from None
    if done.returncode:
        problems = [text for text in done.stderr.splitlines() if "remark:" not in text]
        # The machine verifier prints the whole function ahead of its complaint.
        complaints = [text for text in problems if text.startswith("***")]
        raise Failure("\n".join([f"exit {done.returncode}: {line}", done.stdout[-600:],
                                 *(complaints or problems)[:16]]))
    return done


def llvm(tool: str, *arguments: Argument, stdin: Optional[str] = None,
         timeout: float = 30) -> "subprocess.CompletedProcess[str]":
    return run(LLVM_BIN / tool, *arguments, stdin=stdin, timeout=timeout)


def all_rules() -> list[str]:
    """As the plugin lists them when it is given an unknown name."""
    message = subprocess.run(
        [LLVM_BIN / "llc", f"-load-pass-plugin={PLUGIN}", "-recombine-only=?"],
        capture_output=True, text=True).stderr
    names = message.split("the valid names are ")[1].splitlines()[0].split(", ")
    return [name for name in names if "-" in name]


def rules_in(remarks: str) -> "Counter[str]":
    return Counter(re.findall(r"remark: (?:\S+: )?([a-z]+-[a-z]+): ", remarks))
