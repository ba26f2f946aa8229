"""Reading, summing and writing interleaved fields."""
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Iterator, Optional

from .expressions import WIDTHS, Expressions, some_number
from .ir import Function, Type, Value, constant, integer

SOURCES = ["register", "load", "trimmed", "scalars", "intrinsic"]
# Fields, as (bits, factor), that make words of up to 64 bits.
LAYOUTS = [(8, 2), (8, 4), (8, 8), (16, 2), (16, 4), (32, 2)]
WEIGHTS = [0, 1, 1, 1, -1, 2, 29, 77, 127, 128, 150, 255, 256, -128, -129, 32767, -32768, 32768]


@dataclass
class Words:
    """COUNT words of FACTOR fields, of which only those in USED are asked for."""
    bits: int
    factor: int
    count: int
    source: str
    used: list[int]
    is_defined: bool = False

    def fields(self, f: Function, random: Optional[Random] = None) -> dict[int, Value]:
        element, total = integer(self.bits), self.factor * self.count
        if self.source in ("trimmed", "scalars"):
            total -= self.factor - 1 - max(self.used)
        if self.source == "scalars":
            return self._load_each(f, f.pointer(total * self.bits // 8), random)
        whole = (f.argument(element.times(total), attributes="noundef" * self.is_defined)
                 if self.source in ("register", "intrinsic")
                 else f.load(element.times(total), f.pointer(total * self.bits // 8)))
        if self.source == "intrinsic":
            return deinterleave(f, whole, self.factor, self.used)
        found = {}
        for index in self.used:
            mask = list(range(index, total, self.factor))
            if random and random.random() < 0.06:
                mask[random.randrange(self.count)] = random.randrange(total)
            found[index] = f.shuffle(whole, mask)
        return found

    def _load_each(self, f: Function, base: Value, random: Optional[Random]) -> dict[int, Value]:
        element, first = integer(self.bits), min(self.used)
        # The buffer starts at the first byte that is read.
        base = f.at(base, element, -first) if random and random.random() < 0.5 else base
        found = {}
        for index in self.used:
            scalars = []
            for word in range(self.count):
                address = f.at(base, element, word * self.factor + index)
                scalars.append(f.load(element, address))
                if random and random.random() < 0.01:
                    f.store(constant(element, 7), f.at(address, element, self.factor))
            found[index] = f.build(scalars)
        if random and random.random() < 0.3:
            f.store(constant(element, 9), f.at(base, element, first + self.factor))
        return found


def deinterleave(f: Function, whole: Value, factor: int, used: list[int]) -> dict[int, Value]:
    part = whole.type.times(whole.type.lanes // factor)
    parts = f.call(Type(f"{{{', '.join([str(part)] * factor)}}}"),
                   f"vector.deinterleave{factor}", whole)
    return {index: f.emit(part, f"extractvalue {parts}, {index}") for index in used}


def interleave(f: Function, values: list[Value]) -> Value:
    count, factor = values[0].type.lanes, len(values)
    if values[0].type.scalable:
        return f.call(values[0].type.times(count * factor), f"vector.interleave{factor}", *values)
    while len(values) > 2:
        values = [f.shuffle(a, range(2 * a.type.lanes), b)
                  for a, b in zip(values[::2], values[1::2])]
    mask = [index * count + word for word in range(count) for index in range(factor)]
    return f.shuffle(values[0], mask, values[1])


def store_all(f: Function, values: list[Value]) -> str:
    out = f.pointer()
    for index, value in enumerate(values):
        f.store(value, f.at(out, integer(8), 8192 * index))
    return f.finish(None)


def widen(f: Function, field: Value, conversion: str, bits: int) -> Value:
    if conversion.endswith("fp"):
        return f.cast(conversion, field, "double" if bits == 64 else "float")
    return f.resize(field, bits, conversion)


def weighted_sum(f: Function, terms: list[Value], weights: list[int]) -> Value:
    total = constant(terms[0].type, 3)
    for term, weight in zip(terms, weights):
        if weight > 1 and weight & weight - 1 == 0 and weight < 1 << term.type.bits:
            total = f.binary("add", total, f.binary("shl", term, weight.bit_length() - 1))
        elif weight in (1, -1):
            total = f.binary("add" if weight == 1 else "sub", total, term)
        else:
            total = f.binary("add", f.binary("mul", term, weight), total)
    return total


def _read(f: Function, random: Random, words: Words) -> str:
    fields = list(words.fields(f, random).values())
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
    if random.random() < 0.35:
        partners = terms if random.random() < 0.2 else extended()
        partners = random.sample(partners, len(partners)) if random.random() < 0.5 else partners
        terms = [f.binary("mul", a, b) for a, b in zip(terms, partners)]
        weights = [random.choice([1, 1, 1, -1]) for _ in terms]
    total = weighted_sum(f, terms, weights)
    if random.random() < 0.4:
        total = f.binary(random.choice(["lshr", "ashr"]), total, random.randrange(1, 9))
        total = f.resize(total, random.choice([words.bits, 8]))
    return store_all(f, [total])


def _write(f: Function, random: Random, words: Words) -> str:
    narrow = integer(words.bits, words.count)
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
    return store_all(f, [interleave(f, values)])


def _compute(f: Function, random: Random, words: Words) -> str:
    fields = [field for _ in range(random.randint(1, 2))
              for field in words.fields(f, random).values()]
    result = integer(random.choice([words.bits, words.bits, 32]), words.count)
    tree = Expressions(f, random, lambda: random.choice(fields)).tree(result, random.randint(1, 3))
    return store_all(f, [tree])


def _hoisted(f: Function, random: Random, words: Words) -> str:
    wide = integer(words.bits * 2, words.count)
    mixed = interleave(f, [f.argument(wide) for _ in range(words.factor)])
    return store_all(f, [f.resize(Expressions(f, random, lambda: mixed).tree(mixed.type, 1),
                                  words.bits)])


def program(random: Random) -> str:
    kind = random.choice([_read, _read, _sum, _sum, _compute, _write, _write, _hoisted])
    writes = kind in (_write, _hoisted)
    bits, factor = random.choice(LAYOUTS + [(8, 2), (8, 4), (16, 2), (32, 4)] +
                                 [(8, 3), (16, 3)] * (not writes))
    count = max(2, random.choice([32, 64, 128, 128, 256, 512]) // bits // (factor + factor % 2))
    count = random.choice([3, 6]) if random.random() < 0.05 else count
    source = random.choice(SOURCES[:-1])
    if factor == 2 and count & count - 1 == 0 and random.random() < 0.1:
        source = "intrinsic"
    used = list(range(factor))
    if not writes and random.random() < 0.5:
        used = sorted(random.sample(used, random.randint(1, factor)))
    return kind(Function(), random, Words(bits, factor, count, source, used))


def _scalable_read(bits: int, factor: int, conversion: str, result: int, loads: bool) -> str:
    f = Function()
    whole = Type(f"i{bits}", 128 // bits * (factor if loads else 1), True)
    source = f.load(whole, f.pointer()) if loads else f.argument(whole)
    fields = deinterleave(f, source, factor, list(range(factor)))
    return store_all(f, [widen(f, field, conversion, result) for field in fields.values()])


def _scalable_write(bits: int, factor: int) -> str:
    f = Function()
    wide = Type(f"i{bits * factor}", 128 // (bits * factor), True)
    return f.finish(interleave(f, [f.resize(f.argument(wide), bits) for _ in range(factor)]))


def scalable_layouts() -> Iterator[str]:
    for bits, factor in LAYOUTS:
        if factor == 8:
            continue
        yield _scalable_write(bits, factor)
        for conversion, result, loads in product(["zext", "sext", "uitofp"], WIDTHS, [False, True]):
            if result > bits and (result >= 32 or conversion != "uitofp"):
                yield _scalable_read(bits, factor, conversion, result, loads)


def layouts() -> Iterator[str]:
    """Every word, field, conversion and result width, for the proofs."""
    for (bits, factor), word_total in product(LAYOUTS + [(8, 3), (16, 3)], [128, 512]):
        count = word_total // bits // (factor + factor % 2)
        everything = list(range(factor))
        for conversion, result in product(["zext", "sext", "uitofp", "sitofp"], WIDTHS):
            if result > bits and (result >= 32 or conversion.endswith("ext")) and (
                    word_total == 128 or conversion == "zext"):
                f = Function()
                source = "load" if factor == 3 else "register"
                fields = Words(bits, factor, count, source, everything).fields(f)
                yield store_all(f, [widen(f, v, conversion, result) for v in fields.values()])
        for low, high in product(everything, everything):
            if low < high and word_total == 128 and factor != 3:
                f = Function()
                fields = Words(bits, factor, count, "register", [low, high]).fields(f)
                yield f.finish(f.binary(("umax", "sub", "smin")[high % 3], *fields.values()))
        for source, index in product(["trimmed", "scalars"], everything):
            f = Function()
            yield store_all(f, [Words(bits, factor, count, source, [index]).fields(f)[index]])
        for wide in WIDTHS:
            if wide >= bits and factor != 3:
                f = Function()
                values = [f.resize(f.argument(integer(wide, count)), bits) for _ in everything]
                yield f.finish(interleave(f, values))


def sums() -> Iterator[str]:
    """Weights on both sides of every limit, and products in every pairing, for the proofs."""
    pairs = [(1, 1), (1, -1), (127, 1), (127, 2), (-128, 0), (-128, -1), (128, 128), (255, 1),
             (255, 2), (77, 150), (256, 3), (32767, -32768), (32768, 1)]
    for (bits, factor), conversion, result in product(LAYOUTS, ["zext", "sext"], [16, 32, 64]):
        if result <= bits:
            continue
        words = Words(bits, factor, 128 // bits // factor, "register", list(range(factor)), True)
        for pair in pairs if factor <= 4 and result < 64 else pairs[:1]:
            f = Function()
            terms = [f.resize(v, result, conversion) for v in words.fields(f).values()]
            yield f.finish(weighted_sum(f, terms, list(pair) * 4))
        for other, sign, order in product(["zext", "sext"], [1, -1], [1, -1]):
            if factor <= 4 and result == 32:
                f = Function()
                left = [f.resize(v, result, conversion) for v in words.fields(f).values()]
                right = [f.resize(v, result, other) for v in words.fields(f).values()][::order]
                terms = [f.binary("mul", a, b) for a, b in zip(left, right)]
                yield f.finish(weighted_sum(f, terms, [1, sign] * 2))
