"""Random C loops as libraries write them: through a struct, by rows, with gaps and tables."""
from random import Random
from typing import Callable

from .records import NARROW, SIZES, Values

PRELUDE = """struct Job { uint8_t *into, *from; size_t count; int step; };
typedef float Pair __attribute__((vector_size(8)));
static int hidden(int v) { volatile int kept = v; return kept; }
"""


def _carried(random: Random, value: Callable[[], str]) -> list[str]:
    """Sums that take in each other, and results that have an order."""
    return random.choice([
        [f"low += {value()};", "high += low;"],
        [f"high += {random.choice([1, -1, 3, 16])} * low + {value()};", f"low -= {value()};"],
        [f"low += {value()}; high += low;", f"low += {value()}; high += low;"],
        [f"real += (float)(int16_t){value()} * 0.3f;"],
        [f"low = low * 31 + {value()};", f"high ^= {value()};"],
        [f"if ((int16_t){value()} > (int)low) low = x[0], high = i;"],
        [f"low += {value()};", "high ^= low;"]])


def function(random: Random, name: str, _: Callable[[list[str]], str]) -> str:
    element, result = random.choice(NARROW), random.choice([*NARROW, "int32_t"])
    members = random.choice([1, 2, 3, 3, 4, 4, 8, 16, 32])
    is_long = members >= 16 and random.random() < 0.6
    outputs = 1 if is_long else random.choice([members, members, 1, 2, 3, 4])
    result = "int32_t" if is_long else result
    size, written = members * SIZES[element], outputs * SIZES[result]
    shape, depth = random.random(), random.choice([0, 1, 1, 2] if members < 16 else [0, 1])
    looks_up = random.random() < 0.2 and members < 8

    def value(index: int, depth: int = depth) -> str:
        leaves = [f"AT({element}, {source} + {index % members * SIZES[element]})"
                  for source in "xy"]
        leaves += [f"AT({element}, table + (uint8_t){leaves[0]} * {SIZES[element]})"] * looks_up
        return Values(Random(shape), random, leaves).integer(depth)

    def long_sum() -> str:
        return " + ".join(value(index) for index in range(members))

    body = []
    kept = random.choice([1, 1, 0.7]) if outputs > 1 else 1
    test = random.choice([""] * 5 + ["if (x[0] > 99) ", f"if ({value(0, 1)} & 4) "])
    for index in range(outputs):
        if not index or random.random() < kept:
            body.append(f"{test * (shape < 0.6 or index % 2)}AT({result}, out + "
                        f"{index * SIZES[result]}) = {long_sum() if is_long else value(index)};")
    if min(size, written) >= 8 and random.random() < 0.3:
        made = f"(Pair){{(int16_t){value(0)}, (int16_t){value(1)}}} * (Pair){{3, 0.1f}}"
        body.insert(random.randrange(2), f"AT(Pair, out) = __builtin_shufflevector(-AT(Pair, x), "
                    f"{made}, {random.randrange(4)}, {random.randrange(4)});")
    if random.random() < 0.35:
        body = body * (random.random() < 0.3) + _carried(
            random, lambda: f"({long_sum()})" if is_long else value(random.randrange(members)))

    def step(least: int) -> str:
        return random.choice([str(least)] * 3 + [
            str(least + random.choice([1, 4, 60])),
            f"hidden({least} + n % 3 * {random.randint(1, 4)})",
            f"hidden(n % 5 ? {least + 7} : {random.choice([-least, least - 1, 0])})"])

    through = "job->" * (random.random() < 0.3)
    target = random.choice(["LAST(32768, to)"] * 3 + [
        f"LAST((count - 1) * gap + {written}, to)",
        f"from + {random.choice([0, 0, 1, -size, 70])}"])
    source = random.choice(["LAST(32768, a)", f"LAST((count - 1) * step + {size}, a)"])
    restrict = "restrict" if "to)" in target and random.random() < 0.4 else ""
    total = random.choice(["uint32_t", "uint32_t", "uint64_t", "uint16_t"])
    header = random.choice([f"for (i = 0; i < {through}count; i++) {{"] * 3 + [
        f"for (size_t at = i = 0; at + 3 {random.choice(['<', '<='])} count * 3 + n % 3; "
        "at += 3, i++) {"])
    # The longest steps must stay within the buffers that are timed.
    count = "TIMED ? n / 13 : n"
    lines = [f"size_t count = {random.choice([count] * 4 + ['4', '8', '16', '21', '32'])}, i;",
             f"int step = {step(size)}, gap = "
             f"{'step' if size == written and random.random() < 0.6 else step(written)};",
             f"uint8_t *from = {source}, *other = LAST(32768, b), *into = {target};",
             "uint8_t *table = LAST(512, b);",
             "struct Job *job = (void *)((uintptr_t)LAST(1024, b) & -8);",
             *["*job = (struct Job){into, from, count, step};",
               'asm volatile("" ::: "memory");'] * bool(through),
             "int k = n * 0x9E3779B1u, w0 = n % 3 ? n * 7 % 257 : k, w1 = n % 17;",
             f"{total} low = k, high = n;", "float real = n;",
             header,
             f"  uint8_t *x = {through}from + i * {through * (shape < 0.3)}step, "
             f"*y = other + i * {size}, *out = {through}into + i * gap;",
             *(f"  {line}" for line in body), "}",
             "return low + high * 3ULL + (int64_t)real * 5;"]
    return "\n  ".join([f"uint64_t {name}(void *{restrict} to, void *{restrict} a, "
                        f"void *{restrict} b, size_t n) {{", *lines]) + "\n}\n"
