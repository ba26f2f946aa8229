"""Random programs over interleaved fields."""
from random import Random

from .expressions import INTEGER_OPS, INTEGER_PREDICATES, WIDTHS, Expressions, some_number
from .ir import Function, Value, constant, integer
from .words import (LAYOUTS, Words, blend, clamp, columns, counts, distance, interleave, reverse,
                    scaled, store_all, weighted_sum, widen)

SOURCES = ["register", "load", "trimmed", "scalars", "intrinsic"]
WEIGHTS = [0, 1, 1, 1, -1, 2, 29, 77, 127, 128, 150, 255, 256, -128, -129, 32767, -32768, 32768]


def _read(f: Function, random: Random, words: Words) -> str:
    fields = list(words.fields(f, random).values())
    if random.random() < 0.1:
        fields = [reverse(f, field) for field in fields]
    if random.random() < 0.3:
        others = list(words.fields(f).values()) + fields
        fields = [f.binary(random.choice(["add", "xor", "umin", "mul"]), field,
                           random.choice(others)) for field in fields]
    conversion = random.choice(["zext", "sext", "zext", "uitofp", "sitofp"])
    bits = random.choice([width for width in WIDTHS if width >= words.bits])
    results = [widen(f, field, conversion, bits) for field in fields]
    if random.random() < 0.15:
        # A lane that the shuffle leaves undefined is dropped again at the end.
        holes = f.shuffle(fields[0], [-1, *range(1, words.count)])
        wide = widen(f, holes, conversion, bits)
        results.append(f.select(constant(wide.type.of(1), 0, *[1] * (words.count - 1)), wide,
                                constant(wide.type, 0)))
    return store_all(f, results + fields[:random.random() < 0.1])


def _sum(f: Function, random: Random, words: Words) -> str:
    bits = random.choice([width for width in (16, 32, 32, 64) if width > words.bits])

    def extended() -> list[Value]:
        conversion = random.choice(["zext", "sext"])
        return [f.resize(field, bits, conversion if random.random() < 0.95 else "zext")
                for field in words.fields(f, random).values()]

    terms = extended()
    weights = [random.choice(WEIGHTS) for _ in terms] if random.random() < 0.7 else [1] * len(terms)
    if random.random() < 0.15:
        weights = [1 << words.bits * random.randrange(bits // words.bits) for _ in terms]
    elif random.random() < 0.4:
        plain = f.resize(f.argument(words.vector(random.choice([8, 16]))), bits,
                         random.choice(["zext", "sext"]))
        partners = random.choice([terms, [plain] * len(terms), extended(), extended()])
        partners = random.sample(partners, len(partners)) if random.random() < 0.5 else partners
        terms = [f.binary("mul", a, b) for a, b in zip(terms, partners)]
        weights = [random.choice([1, 1, 1, -1]) for _ in terms]
    total = weighted_sum(f, terms, weights)
    if random.random() < 0.4:
        total = f.binary(random.choice(["lshr", "ashr"]), total, random.randrange(1, 9))
        total = f.resize(total, random.choice([words.bits, 8]))
    return store_all(f, [total])


def _distances(f: Function, random: Random, words: Words) -> str:
    bits = random.choice([width for width in (16, 32, 64) if width > words.bits])
    form = random.choice(["zext", "sext"]), bits, random.choice(["", "", *INTEGER_PREDICATES])
    left, right = words.fields(f, random), words.fields(f, random)
    terms = [distance(f, left[index], right[index], *form) for index in words.used]
    return store_all(f, [weighted_sum(f, terms, [random.choice([1, 1, 1, 3]) for _ in terms])])


def _slices(f: Function, random: Random, words: Words) -> str:
    bits = random.choice([width for width in (16, 32, 32, 64) if width > words.bits])
    terms = []
    for term in words.fields(f, random).values():
        steps = random.sample(["lshr", "shl", "and"], random.randint(1, 2))
        steps.insert(random.randrange(len(steps) + 1), random.choice(["zext"] * 9 + ["sext"]))
        for step in steps:
            number = (some_number(random, term.type.bits) if step == "and"
                      else random.randrange(words.bits))
            term = f.resize(term, bits, step) if "ext" in step else f.binary(step, term, number)
        terms.append(term)
    weights = [random.choice([1, 1, 1, -1, 2, 3, 32]) for _ in terms]
    return store_all(f, [weighted_sum(f, terms, weights)])


def _columns(f: Function, random: Random, words: Words) -> str:
    return columns(f, words, random.randint(2, 5), random.choice(["zext", "sext"]),
                   random.choice([width for width in (32, 64) if width > words.bits]))


def _counts(f: Function, random: Random, words: Words) -> str:
    return counts(f, words, random.randint(1, 5), random.choice(INTEGER_PREDICATES),
                  some_number(random, words.bits), random.choice(["zext", "zext", "sext"]))


def _promoted(f: Function, random: Random, words: Words) -> str:
    """Arithmetic in int, of which several results share steps."""
    fields = list(words.fields(f, random).values())
    values = [f.resize(field, 32, random.choice(["zext", "zext", "sext"])) for field in fields]
    if words.bits == 8 and random.random() < 0.4:
        front, back, share = random.choices(fields, k=3)
        mixed = blend(f, front, back, share, random.choice([255, 255, 255, 254, 511]))
        values.append(f.binary("udiv", mixed, random.choice([255, 3, 65537])))
    for _ in range(random.randint(1, 5)):
        operation = random.choice(["add", "sub", "smin", "umax", "mul", "lshr", "ashr", "udiv"])
        values.append(f.binary(operation, values[-1], random.randint(1, 17)
                               if operation[-1] in "rv" else random.choice(values)))
    return store_all(f, [f.resize(value, random.choice([8, 16, 16]))
                         for value in values[-random.randint(1, 3):]])


def _alike(f: Function, random: Random, words: Words) -> str:
    """The same operations on each field, with constants of its own."""
    wide = random.choice([width for width in WIDTHS if width >= words.bits])
    fields, others = list(words.fields(f).values()), list(words.fields(f).values())
    steps = random.choices(["add", "mul", "xor", "umin", "sub"], k=random.randint(1, 3))
    values = []
    for index in range(random.choice([words.factor] * 4 + [2, 3, 6])):
        value = f.resize(fields[index % len(fields)], wide, "zext")
        for number, step in enumerate(steps):
            value = f.binary(step if random.random() < 0.97 else "or", value,
                             f.resize(others[index % len(fields)], wide, "sext") if number == 1
                             else some_number(random, words.bits))
        values.append(f.resize(value, words.bits))
    return store_all(f, [interleave(f, values)])


def _converted(f: Function, random: Random, words: Words) -> str:
    """Floats that go into fields. They come from fields too, so they are in range."""
    extension, conversion = random.choice([("sitofp", "fptosi"), ("uitofp", "fptoui")])
    bits = 64 if words.bits > 16 else random.choice([32, 32, 64])
    values = [f.cast(conversion, scaled(f, field, extension, bits, 0.75), f"i{words.bits}")
              for field in words.fields(f).values()]
    return store_all(f, [interleave(f, values)])


def _narrowed(f: Function, random: Random, words: Words) -> str:
    """Truncations in several steps, and of values that a pack could clamp."""
    def narrow(value: Value, bits: int) -> Value:
        half = 1 << bits - 1
        least = random.choice([0, -half])
        kind = random.random()
        if kind < 0.4:
            value = clamp(f, value, least + (random.random() < 0.1),
                          least + 2 * half - 1 + random.choice([0] * 8 + [1, -1]),
                          random.choice(["smin", "smin", "umin"]))
        elif kind < 0.8:
            value = f.binary(random.choice(["lshr", "ashr"]), value, random.choice(
                [bits, value.type.bits - bits, random.randrange(value.type.bits)]))
        return f.resize(value, bits)

    if random.random() < 0.5 and words.factor in (2, 4) and words.bits * words.factor <= 32:
        wide, seed = words.vector(words.bits * words.factor), random.random()
        planes = []
        for _ in range(words.factor):
            random = Random(seed if random.random() < 0.9 else random.random())
            planes.append(narrow(f.argument(wide), words.bits))
        return store_all(f, [interleave(f, planes)])
    bits = random.choice([16, 32, 32, 64])
    value = f.load(integer(bits, random.choice([8, 16, 32, 64])), f.pointer())
    while value.type.bits > 8 and (value.type.bits == bits or random.random() < 0.7):
        value = narrow(value, random.choice([w for w in WIDTHS if w < value.type.bits]))
        if random.random() < 0.7:
            value = f.binary(random.choice(INTEGER_OPS), value, some_number(random, 8))
    return store_all(f, [value])


def _clamped(f: Function, random: Random, words: Words) -> str:
    """Clamps that are spelled with comparisons, some of them off by one."""
    def near(number: int) -> int:
        return number + random.choice([0] * 8 + [1, -1])

    def spelled(x: Value) -> Value:
        if form == "early return":
            inside = f.binary("umin" if least >= 0 else "smin", x, near(most))
            return f.select(f.compare("slt", x, near(least)), constant(narrow, least),
                            f.resize(inside, bits))
        outside = f.compare("ugt", f.binary("add", x, -least) if least else x, near(most - least))
        bound = f.select(f.compare("sgt", x, near(least)), constant(narrow, most),
                         constant(narrow, least))
        return f.select(outside, bound, f.resize(x, bits))

    bits, form = words.bits, random.choice(["early return", "one test"])
    half, narrow = 1 << bits - 1, words.vector(bits)
    least, most = random.choice([(0, 2 * half - 1), (-half, half - 1), (16, 235)])
    wide = narrow.of(random.choice([width for width in WIDTHS if width > bits]))
    # Shifted, so that many lanes fall within the bounds and on them.
    values = [spelled(f.binary("ashr", f.argument(wide), wide.bits - bits - 2))
              for _ in range(words.factor)]
    return store_all(f, [interleave(f, values)])


def _scaled(f: Function, random: Random, words: Words) -> str:
    bits = random.choice([32, 32, 64])
    scale = random.choice([1, 1, 1, -1, 3]) * 2.0 ** -random.randrange(-1, bits + 3)
    return store_all(f, [scaled(f, field, random.choice(["sitofp", "uitofp"]), bits, scale)
                         for field in words.fields(f, random).values()])


def _write(f: Function, random: Random, words: Words) -> str:
    narrow = words.vector(words.bits)
    wide = narrow.of(random.choice([width for width in WIDTHS if width >= words.bits]))
    sources = [words.fields(f), words.fields(f)]
    planes = [f.argument(wide), f.splat(f.argument(wide.scalar), wide)]
    seed, alike = random.random(), random.random() < 0.6
    values = []
    for index in range(words.factor):
        own = Random(seed if alike and random.random() < 0.85 else random.random())

        def leaf() -> Value:
            return own.choice([sources[0][index], sources[1][index], sources[0][index],
                               sources[0][words.factor - 1], own.choice(planes)])

        kind = random.random()
        if kind < 0.1:
            values.append(constant(narrow, some_number(random, words.bits)))
        elif kind < 0.2:
            values.append(sources[0][random.choice([index, 0])])
        else:
            values.append(f.resize(Expressions(f, own, leaf).tree(wide, own.randrange(3)),
                                   words.bits))
    if random.random() < 0.1 and not narrow.scalable:
        values = [reverse(f, value) for value in values]
    return store_all(f, [interleave(f, values)])


def _compute(f: Function, random: Random, words: Words) -> str:
    fields = [field for _ in range(random.randint(1, 2))
              for field in words.fields(f, random).values()]
    result = words.vector(random.choice([words.bits, words.bits, 32]))
    tree = Expressions(f, random, lambda: random.choice(fields)).tree(result, random.randint(1, 3))
    return store_all(f, [tree])


def _hoisted(f: Function, random: Random, words: Words) -> str:
    wide = words.vector(words.bits * 2)
    mixed = interleave(f, [f.argument(wide) for _ in range(words.factor)])
    return store_all(f, [f.resize(Expressions(f, random, lambda: mixed).tree(mixed.type, 1),
                                  words.bits)])


def program(random: Random) -> str:
    kind = random.choice([_read, _read, _sum, _sum, _compute, _write, _write, _hoisted,
                          _distances, _slices, _columns, _narrowed, _narrowed, _scaled, _counts,
                          _promoted, _promoted, _alike, _alike, _converted, _clamped])
    writes = kind in (_write, _hoisted, _alike, _converted, _clamped)
    bits, factor = random.choice(LAYOUTS + [(8, 2), (8, 4), (16, 2), (32, 4), (8, 3), (16, 3)]
                                 + [(8, 3)] * 3 * writes)
    count = max(2, random.choice([32, 64, 128, 128, 256, 512, 1024])
                // bits // (factor + factor % 2))
    count = random.choice([3, 6]) if random.random() < 0.05 else count
    source = random.choice(SOURCES[:-1])
    if factor == 2 and count & count - 1 == 0 and random.random() < 0.1:
        source = "intrinsic"
    used = list(range(factor))
    if not writes and random.random() < 0.5:
        used = sorted(random.sample(used, random.randint(1, factor)))
    return kind(Function(), random, Words(bits, factor, count, source, used))


def scalable_program(random: Random) -> str:
    kind = random.choice([_sum, _sum, _compute, _write, _write, _write, _hoisted, _distances,
                          _slices, _columns, _scaled, _counts, _promoted, _converted, _clamped])
    bits, factor = random.choice([layout for layout in LAYOUTS if layout[1] < 8])
    count = 128 // bits // random.choice([1, factor])
    source = random.choice(["scalable register", "scalable load"])
    return kind(Function(), random, Words(bits, factor, count, source, list(range(factor))))
