"""Random C loops over packed fields, for the steps in the optimizer."""
from random import Random
from typing import Callable

from . import aliasing, blocks, branching, libraries, records

Expression = Callable[[list[str]], str]
Kind = Callable[[Random, str, Expression], str]

ELEMENTS = ["uint8_t"] * 4 + ["int8_t", "uint16_t", "int16_t", "int16_t", "uint32_t"]
PRELUDE = """#include <stddef.h>
#include <stdint.h>
static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }
static int apart(int a, int b) { return a > b ? a - b : b - a; }
static unsigned blend(uint8_t a, uint8_t b, uint8_t s) { return (a * s + b * (255 - s)) / 255; }
static uint8_t clip(int v) { if (v < 0) return 0; if (v > 255) return 255; return v; }
static uint8_t clip_by_sign(int v) { return v & ~255 ? ~v >> 31 : v; }
/* A vector load would wait for a byte that is stored just before it, only for the test's sake. */
#ifndef TIMED
#define TIMED 0
#endif
typedef uint8_t loose8;
typedef uint16_t loose16 __attribute__((aligned(1)));
typedef uint32_t loose32 __attribute__((aligned(1)));
/* Reading or writing any more faults. */
#define LAST(bytes, p) (void *)((char *)(p) + 65536 - (uintptr_t)(p) % 4096 - (bytes))
""" + aliasing.PRELUDE + records.PRELUDE + libraries.PRELUDE


def _expression(random: Random, leaves: list[str], depth: int) -> str:
    def operand() -> str:
        return _expression(random, leaves, depth - 1)

    if depth == 0:
        return random.choice(leaves)
    weighted = " + ".join(f"{leaf} * {random.choice([1, 1, -1, 3, 77, 150, -94, 20000])}"
                          for leaf in random.sample(leaves, min(len(leaves), 4)))
    low, high = random.choice([(0, 255), (-128, 127), (-32768, 32767), (0, 65535), (16, 235)])
    forms: list[Callable[[], str]] = [
        lambda: f"(({weighted} + 128) >> {random.choice([0, 1, 2, 8, 15])})",
        lambda: f"({operand()} {random.choice('+-*&|^>')} {operand()})",
        lambda: f"{random.choice(['least', 'most', 'apart'])}({operand()}, {operand()})",
        lambda: f"({operand()} {random.choice('//%')} {random.choice([3, 255, 256, '255u'])})",
        lambda: f"least(most({operand()}, {low}), {high})",
        lambda: f"{random.choice(['clip', 'clip_by_sign'])}({operand()})",
        lambda: f"({operand()} >> {random.randrange(9)} << {random.choice([0, 0, 5, 11])})",
        lambda: (f"({operand()} > {random.choice([0, 100, 235])} ? "
                 f"{_expression(random, leaves, 1)} : {operand()})"),
        lambda: f"({random.choice(leaves)} > {random.choice([0, 100, 235])})",
        lambda: f"blend({', '.join(random.choices(leaves, k=3))})",
    ]
    return random.choice(forms)()


def _function(random: Random, name: str, _: Expression) -> str:
    element, factor = random.choice(ELEMENTS), random.choice([1, 2, 2, 2, 3, 3, 4, 4, 4, 8])
    used = sorted(random.sample(range(factor), random.randint(1, factor)))
    inputs = ["x", "y"][:random.randint(1, 2)]
    step, taps = random.choice(["i"] * 6 + ["(count - 1 - i)"]), random.choice([1, 1, 1, 2, 3])
    leaves = [f"(int){source}[{factor} * ({step} + {tap}) + {index}]"
              for source in inputs for tap in range(taps) for index in used]
    leaves += ["before"] * (random.random() < 0.1)
    result, planes = random.choice([*ELEMENTS, "float"]), random.choice([1, 1, 2, 2, 3, 3, 4, 6])
    sums, seed, body = random.choice([0, 0, 0, 1, len(used)]), random.random(), []
    for index in range(sums):
        term = random.choice([leaves[index]] * 4 + [_expression(random, leaves, 1)] * 2 + ["i"])
        body.append(f"sum{index} {random.choice(['+'] * 6 + ['-', '^'])}= {term};")
    place = random.choice([f"{planes} * i + INDEX"] * 4 + [
        "INDEX * count + i", f"{planes} * (count - 1 - i) + INDEX"])
    for index in range(0 if sums and random.random() < 0.6 else planes):
        alike = leaves[index % len(used)::len(used)] + leaves[-1:]
        value = (_expression(Random(seed), alike, 2) if seed < 0.4
                 else _expression(random, leaves, random.randrange(3)))
        body.append(f"out[{place.replace('INDEX', str(index))}] = {value}"
                    f"{' * 0x1p-7f' * (result == 'float')};")
    body.append(f"before = {leaves[0]};")

    overlaps = random.random() < 0.25
    restrict = "" if overlaps or random.random() < 0.3 else "restrict"
    extent = f"((count + {taps - 1}) * {factor} - {factor - 1 - used[-1]}) * sizeof({element})"
    target = (f"(void *)(x + {random.choice([0, 0, 1, 8, -32, 64])})" if overlaps
              else f"LAST(count * {planes} * sizeof *out, to)")
    rows = "for (size_t row = n % 3; row--;) " * (random.random() < 0.15)
    total = random.choice(["uint32_t", "uint32_t", "uint64_t", "uint16_t"])
    lines = [f"size_t count = {random.choice(['n'] * 4 + ['n + 120', '128', '67'])};",
             f"{element} *x = LAST({extent}, a), *y = LAST({extent}, b);",
             f"{result} *out = {target};", "int before = 7;",
             *(f"{total} sum{index} = n;" for index in range(sums)),
             f"{rows}for ({random.choice(['size_t', 'int', 'long'])} i = 0; i < count; i++) {{",
             *(f"  {line}" for line in body), "}",
             f"return 0{''.join(f' + sum{index} * {2 * index + 1}ULL' for index in range(sums))};"]
    return "\n  ".join([f"uint64_t {name}(void *{restrict} to, void *{restrict} a, "
                        f"void *{restrict} b, size_t n) {{", *lines]) + "\n}\n"


TIMED_KINDS: list[Kind] = [_function, branching.function, records.function, blocks.function,
                           libraries.function]
KINDS: list[Kind] = [*TIMED_KINDS, aliasing.function]


def functions(seed: int, size: int, kinds: list[Kind]) -> dict[str, str]:
    """By name. They need the PRELUDE."""
    random = Random(seed)
    names = [f"loop{seed}_{i}" for i in range(size)]
    return {name: kinds[i % len(kinds)](random, name, lambda leaves: _expression(random, leaves, 1))
            for i, name in enumerate(names)}
