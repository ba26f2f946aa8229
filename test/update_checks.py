"""Rewrites the check lines of the CodeGen tests from what llc gives now.

Each function is checked under the first prefix on which all runs with that prefix agree, so code
that the plugin leaves alone is listed once.
"""
import re
import shlex
import sys
from pathlib import Path

from execution.toolchain import PLUGIN, ROOT, llvm

NOTE = "; The check lines are generated: ./dev regenerate"
RUN = re.compile(r"^; RUN: (%?\w+) (.*) < %s \| FileCheck %s --check-prefixes=(\S+)", re.M)


def bodies_in(assembly: str) -> dict[str, list[str]]:
    bodies = {}
    for name, code in re.findall(r"^(\w+):[^\n]*\n(.*?)^\.Lfunc_end", assembly, re.M | re.S):
        lines = (" ".join(re.sub(r"(//|;|#\s).*", "", line).split()) for line in code.splitlines())
        bodies[name] = [line for line in lines if line and (line[0] != "." or ":" in line)]
    return bodies


def check_lines(name: str, runs: list[tuple[list[str], dict[str, list[str]]]]) -> list[str]:
    lines, done = [], set()
    for prefixes, bodies in runs:
        body = bodies[name]
        prefix = next(prefix for prefix in prefixes
                      if all(other[name] == body for shared, other in runs if prefix in shared))
        if prefix not in done:
            done.add(prefix)
            lines += [f"; {prefix}-LABEL: {{{{^}}}}{name}:",
                      *(f"; {prefix}: {line}" for line in body)]
    return lines


def update(path: Path) -> None:
    text = path.read_text()
    if NOTE not in text:
        return
    runs = []
    for tool, flags, prefixes in RUN.findall(text):
        plugin = [f"-load-pass-plugin={PLUGIN}"] if tool == "%llc" else []
        runs.append((prefixes.split(","),
                     bodies_in(llvm("llc", *plugin, *shlex.split(flags), stdin=text).stdout)))
    known = "|".join({prefix for prefixes, _ in runs for prefix in prefixes})
    text = re.sub(rf"^; ({known})(-\w+)?: .*\n", "", text, flags=re.M)
    path.write_text(re.sub(r"^define .*@(\w+)\(.*\n",
                           lambda head: head[0] + "\n".join([*check_lines(head[1], runs), ""]),
                           text, flags=re.M))


for test in [Path(name) for name in sys.argv[1:]] or sorted(ROOT.glob("test/CodeGen/*/*.ll")):
    update(test)
