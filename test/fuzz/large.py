"""Writes very large functions into the folder that is named."""
import sys
from pathlib import Path

from .ir import Function, constant, integer, named

DEPTH, NODES = 10_000, 100_000


def deep() -> str:
    """One chain over a variable lane."""
    f = Function()
    vectors = [f.argument(integer(32, 4)) for _ in range(3)]
    lane = f.binary("and", f.argument(integer(64)), 3)
    total = f.extract(vectors[0], lane)
    for step in range(DEPTH):
        other = constant(total.type, step)
        if step % 50 == 0:
            other = f.extract(f.binary("add", vectors[step % 3], step), lane)
        total = f.binary(("mul", "xor", "add")[step % 3], total, other)
    return f.finish(total)


def scalar() -> str:
    """One chain of indices and conditions."""
    f = Function()
    base, total = f.pointer(), f.argument(integer(32))
    for step in range(DEPTH // 8):
        index = f.resize(f.binary("add", f.binary("and", total, -4), 1), 64)
        loaded = f.load(total.type, f.at(base, total.type, index))
        total = f.binary("add", total, f.resize(f.compare("ult", loaded, step + 1), 32))
    return f.finish(total)


def wide() -> str:
    """Many small instances of each idiom, ten to a block."""
    f = Function()
    data, out = f.pointer(), f.pointer()
    lane = f.binary("and", f.argument(integer(64)), 3)
    step = 0
    while len(f.lines) < NODES:
        step += 1
        packed = f.load(integer(8, 16), f.at(data, integer(8, 16), step))
        fields = [f.resize(f.shuffle(packed, range(index, 16, 4)), 32) for index in (1, 3)]
        total = f.binary("xor", *(f.extract(field, lane) for field in fields))
        f.store(total, f.at(out, total.type, step))
        if step % 10 == 0:
            f.next_block(f.compare("ne", total, constant(total.type, step)))
    return f.finish(None)


def many_loops(count: int) -> str:
    """C with a sum, a branch, triples and quads in turn."""
    bodies = [
        "d[i] = (s[4 * i] * NUMBER + s[4 * i + 1] * 150 + s[4 * i + 2] * 29) >> 8;",
        "{ int a = s[3 * i], b = s[3 * i + 1], c = s[3 * i + 2]; d[3 * i] = (a * NUMBER + b) >> 7; "
        "d[3 * i + 1] = (b + c) >> 1; d[3 * i + 2] = c; }",
        "sum += s[2 * i] * NUMBER + s[2 * i + 1];",
        "if (s[2 * i] > NUMBER) d[2 * i] = s[2 * i + 1], d[2 * i + 1] = 1; "
        "else d[2 * i] = 7, d[2 * i + 1] = s[2 * i];"]
    rows = [f"{{ unsigned char *d = to[{k}], *s = from[{k}]; long n = counts[{k}]; "
            f"for (long i = 0; i < n; i++) {bodies[k % 4].replace('NUMBER', str(k % 50 + 20))} }}"
            for k in range(count)]
    return "\n".join(["unsigned f(unsigned char **to, unsigned char **from, long *counts) {",
                      "unsigned sum = 0;", *rows, "return sum; }\n"])


def write(folder: Path) -> list[Path]:
    folder.mkdir(exist_ok=True)
    paths = []
    for shape in (deep, scalar, wide):
        paths.append(folder / f"{shape.__name__}.ll")
        paths[-1].write_text(named([shape()], shape.__name__)[0])
    return paths


if __name__ == "__main__":
    write(Path(sys.argv[1]))
