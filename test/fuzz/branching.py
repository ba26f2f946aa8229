"""Random C loops whose accesses are under conditions, of mixed sizes or in several planes."""
from random import Random
from typing import Callable

Value = Callable[[], str]


def _stores(random: Random, bits: int, fields: int, place: str, value: Value) -> str:
    """Writes a word in pieces of any size and order, and now and then not all of it."""
    pieces, at = [], 0
    while at < fields:
        size = random.choice([size for size in (1, 1, 1, 2, 4)
                              if at + size <= fields and size * bits <= 32])
        pieces.append(f"*(loose{size * bits} *)({place} + {at}) = {value()};")
        at += size
    random.shuffle(pieces)
    pieces += random.sample(pieces, random.random() < 0.1)
    return " ".join(pieces[random.random() < 0.06:])


def _choice(random: Random, key: str, ways: list[str]) -> str:
    """The last way is taken where Key is 0."""
    if random.random() < 0.25:
        return (f"switch ({key} & 3) {{ case 1: {ways[0]} break; case 3: {ways[1]} break; "
                f"default: {ways[2]} }}")
    if random.random() < 0.3:
        return f"if ({key} > 200) {{ {ways[0]} }} else if ({key} > 90) {{ {ways[1]} }} " \
               f"else {{ {ways[2]} }}"
    return f"if ({key} > {random.choice([0, 100])}) {{ {ways[0]} }} else {{ {ways[2]} }}"


def function(random: Random, name: str, expression: Callable[[list[str]], str]) -> str:
    bits, factor = random.choice([8, 8, 16]), random.choice([2, 2, 3, 4, 4])
    anchor, size = random.randrange(factor), bits // 8
    step = random.choice(["i", "i", "i", "(count - 1 - i)"])
    key = f"x[{factor} * {step} + {anchor}]"
    own = [f"(int)x[{factor} * {step} + {index}]" for index in range(factor)]
    other = [f"(int)y[{factor} * {step} + {index}]" for index in range(factor)]
    other = random.choice([[], [], other, other[:1], ["(int)y[1]"]])
    # The way for a key of 0 may or may not read what the others do.
    certain = random.choice([[key], [key], [key, *other], own + other])

    fields, planes = random.choice([0, 1, 2, 2, 3, 4]), random.choice([1, 1, 1, 2, 3])
    sums = random.choice([0, 0, 1, 2]) if fields else random.randint(1, 3)

    def work(leaves: list[str]) -> str:
        def value() -> str:
            return random.choice([expression(leaves), random.choice(leaves), "255"])

        added = [f"sum{index} += {value()};" for index in range(sums) if random.random() < 0.7]
        return " ".join(added + [
            _stores(random, bits, fields, f"out + {fields} * ({plane} * count + i)", value)
            for plane in range(planes if fields else 0)])

    body = (work(own + other) if random.random() < 0.2 else
            _choice(random, key, [work(own + other), work(own), work(certain)]))
    # The key of the word at a guard page is 0, and nothing beyond it is mapped.
    lowest, highest = f"x[{anchor}]", f"x[{factor} * (count - 1) + {anchor}]"
    start, edge = random.choice([
        (f"LAST((count * {factor} - {factor - 1 - anchor}) * {size}, a)", highest),
        (f"LAST(32768 + {anchor * size}, a)", lowest)])
    target = random.choice([f"LAST(count * {planes * fields * size}, to)"] * 5 +
                           [f"(void *)(x + {random.choice([0, 0, 1, 64])})"])
    restrict = "restrict" if "to)" in target and random.random() < 0.8 else ""
    total = random.choice(["uint32_t", "uint32_t", "uint64_t"])
    rows = "for (size_t row = n % 3; row--;) " * (random.random() < 0.15)
    lines = [f"size_t count = {random.choice(['n'] * 4 + ['n + 120', '128', '65'])};",
             f"uint{bits}_t *x = {start}, *y = LAST(count * {factor * size}, b);",
             f"uint{bits}_t *out = {target};", f"if (count && !TIMED) {edge} = 0;",
             *(f"{total} sum{index} = n;" for index in range(sums)),
             f"{rows}for ({random.choice(['size_t', 'int'])} i = 0; i < count; i++) {{",
             f"  {body}", "}",
             f"return 0{''.join(f' + sum{index} * {2 * index + 1}ULL' for index in range(sums))};"]
    return "\n  ".join([f"uint64_t {name}(void *{restrict} to, void *{restrict} a, "
                        f"void *{restrict} b, size_t n) {{", *lines]) + "\n}\n"
