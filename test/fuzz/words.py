"""The IR for reading, summing and writing interleaved fields."""
import struct
from dataclasses import dataclass
from random import Random
from typing import Optional

from .ir import Function, Type, Value, constant, integer

# Fields, as (bits, factor), that make words of up to 64 bits.
LAYOUTS = [(8, 2), (8, 4), (8, 8), (16, 2), (16, 4), (32, 2)]


@dataclass
class Words:
    """COUNT words of FACTOR fields, of which only those in USED are asked for."""
    bits: int
    factor: int
    count: int
    source: str
    used: list[int]
    is_defined: bool = False

    def vector(self, bits: int) -> Type:
        """With one lane for each word."""
        return Type(f"i{bits}", self.count, self.source.startswith("scalable"))

    def fields(self, f: Function, random: Optional[Random] = None) -> dict[int, Value]:
        total = self.factor * self.count
        if self.source in ("trimmed", "scalars"):
            total -= self.factor - 1 - max(self.used)
        if self.source == "scalars":
            return self._load_each(f, f.pointer(total * self.bits // 8), random)
        packed = self.vector(self.bits).times(total)
        whole = (f.argument(packed, attributes="noundef" * self.is_defined)
                 if self.source in ("register", "intrinsic", "scalable register")
                 else f.load(packed, f.pointer(0 if packed.scalable else total * self.bits // 8)))
        if self.source == "intrinsic" or packed.scalable:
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
    values = values + values[:factor // 3 * (factor % 3 == 0)]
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


def distance(f: Function, a: Value, b: Value, conversion: str, bits: int, predicate: str) -> Value:
    """By abs if there is no PREDICATE. One that does not suit CONVERSION gives no distance."""
    wide_a, wide_b = f.resize(a, bits, conversion), f.resize(b, bits, conversion)
    forward = f.binary("sub", wide_a, wide_b)
    if not predicate:
        return f.call(forward.type, "abs", forward, Value(Type("i1"), "false"))
    return f.select(f.compare(predicate, *((a, b) if "g" in predicate else (b, a))), forward,
                    f.binary("sub", wide_b, wide_a))


def columns(f: Function, words: Words, rows: int, conversion: str, bits: int) -> str:
    """Each field, summed over several vectors."""
    read = [words.fields(f) for _ in range(rows)]
    return store_all(f, [weighted_sum(f, [f.resize(row[index], bits, conversion) for row in read],
                                      [1] * rows) for index in words.used])


def counts(f: Function, words: Words, rows: int, predicate: str, bound: int,
           conversion: str) -> str:
    """How often each field passes a test, over several vectors."""
    read = [words.fields(f) for _ in range(rows)]
    limit = constant(words.vector(words.bits), bound)
    return store_all(f, [
        weighted_sum(f, [f.resize(f.compare(predicate, row[index], limit), 32, conversion)
                         for row in read], [1] * rows) for index in words.used])


def blend(f: Function, a: Value, b: Value, share: Value, whole: int = 255) -> Value:
    """Of bytes, in 32 bits. It fits 16 only if the shares add up to WHOLE."""
    a, b, share = (f.resize(value, 32, "zext") for value in (a, b, share))
    total = f.binary("add", f.binary("mul", a, share), 127)
    return f.binary("add", total, f.binary("mul", f.binary("xor", share, whole), b))


def reverse(f: Function, value: Value) -> Value:
    return f.shuffle(value, range(value.type.lanes)[::-1])


def clamp(f: Function, value: Value, least: int, most: int, upper: str = "smin") -> Value:
    return f.binary(upper, f.binary("smax", value, least), most)


def scaled(f: Function, samples: Value, conversion: str, bits: int, scale: float) -> Value:
    floats = widen(f, samples, conversion, bits)
    spelled = f"0x{struct.pack('>d', scale).hex()}"
    return f.binary("fmul", floats, Value(floats.type, f"splat ({floats.type.element} {spelled})"))
