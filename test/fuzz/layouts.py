"""Every layout of fields and every limit of their sums, for the proofs."""
from itertools import product
from random import Random
from typing import Iterator

from .expressions import WIDTHS
from .ir import Function, Type, constant, integer
from .words import (LAYOUTS, Words, clamp, columns, counts, deinterleave, distance, interleave,
                    reverse, scaled, store_all, weighted_sum, widen)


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


def shuffle(random: Random) -> str:
    """Any map of bytes or pairs of them, from up to four registers and zero."""
    f, bits = Function(), random.choice([8, 8, 16])
    count = random.choice([1, 2]) * 128 // bits
    sources = [f.argument(integer(bits, count)), random.choice(
        [f.argument(integer(bits, count))] * 3 + [constant(integer(bits, count), 0)])]
    if random.random() < 0.3:
        wide = f.argument(integer(2 * bits, count))
        sources[0] = f.resize(f.binary("lshr", wide, random.choice([3, 8, bits])), bits)
    period, step = random.choice([1, 2, 3, 4, count]), random.choice([1, 2, 3, 4, -4, 6])
    starts = random.choices(range(2 * count), k=period)
    return f.finish(f.shuffle(sources[0], [(starts[i % period] + i // period * step) % (2 * count)
                                           for i in range(count)], sources[1]))


def shuffles() -> Iterator[str]:
    return (shuffle(Random(seed)) for seed in range(60))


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
            if wide >= bits:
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


def distances(bits: int, factor: int) -> Iterator[str]:
    for conversion, predicate in product(["zext", "sext"], ["", "ugt", "sle"]):
        f = Function()
        words = Words(bits, factor, 128 // bits // factor, "register", list(range(factor)), True)
        terms = [distance(f, a, b, conversion, 32, predicate)
                 for a, b in zip(words.fields(f).values(), words.fields(f).values())]
        yield f.finish(weighted_sum(f, terms, [1] * factor))


def compound_sums() -> Iterator[str]:
    """Of two distances, of some bits of each field, and of one field over several vectors."""
    yield from [*distances(8, 2), *distances(16, 2)]
    for (bits, factor), conversion in product([(8, 2), (8, 4), (16, 2)], ["zext", "sext"]):
        words = Words(bits, factor, 128 // bits // factor, "register", list(range(factor)), True)
        for dropped, weights in product([1, 4], [[2048, 32, 1, 0], [1, 16, 256, -1]]):
            f = Function()
            terms = [f.resize(f.binary("lshr", v, dropped), 32, conversion)
                     for v in words.fields(f).values()]
            yield f.finish(weighted_sum(f, terms, weights))
        yield columns(Function(), words, 3, conversion, 4 * bits)
        yield counts(Function(), words, 2, "ult", 100, conversion)
        f = Function()
        terms = [f.resize(v, 32, conversion) for v in words.fields(f).values()]
        yield f.finish(weighted_sum(f, terms, [1 << bits * k for k in range(factor)][::-1]))


def arrangements() -> Iterator[str]:
    """Words in reverse; and fields that are all computed alike."""
    for (bits, factor), count in product([(8, 4), (16, 2)], [4, 16, 32]):
        for backwards in (False, True):
            f = Function()
            fields = Words(bits, factor, count, "load", list(range(factor))).fields(f)
            values = [f.binary("add", reverse(f, v) if backwards else v, 5 + index)
                      for index, v in fields.items()]
            yield store_all(f, [interleave(f, values)])
        f = Function()
        values = [f.resize(f.argument(integer(32, count)), bits) for _ in range(factor)]
        yield store_all(f, [interleave(f, [reverse(f, v) for v in values])])


def narrowings() -> Iterator[str]:
    """Each pair of widths, plain, shifted and clamped; alone and interleaved."""
    for wide, bits, total in product(WIDTHS, WIDTHS, [128, 256, 512]):
        half = 1 << bits - 1
        for least, shift in [(None, 0), (None, bits), (0, 0), (-half, 0)] * (bits < wide):
            for planes in {1, wide // bits} - {8}:
                f, values = Function(), []
                for _ in range(planes):
                    value = f.argument(integer(wide, total // bits // planes))
                    value = f.binary("lshr", value, shift) if shift else value
                    values.append(f.resize(value if least is None else
                                           clamp(f, value, least, least + 2 * half - 1), bits))
                yield f.finish(interleave(f, values) if planes > 1 else values[0])


def scalings() -> Iterator[str]:
    for source, bits, conversion in product(WIDTHS, [32, 64], ["sitofp", "uitofp"]):
        for exponent in (1, bits):
            f = Function()
            yield f.finish(scaled(f, f.argument(integer(source, 4)), conversion, bits,
                                  2.0 ** -exponent))
