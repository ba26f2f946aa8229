"""Random C loops over records of any size, with fixed-point and float arithmetic."""
from random import Random
from typing import Callable

SIZES = {"uint8_t": 1, "int8_t": 1, "uint16_t": 2, "int16_t": 2, "uint32_t": 4, "int32_t": 4,
         "uint64_t": 8}
NARROW = ["uint8_t"] * 4 + ["int8_t", "uint16_t", "int16_t", "int16_t"]
BOUNDS = [(0, 255), (-128, 127), (-32768, 32767), (0, 65535), (16, 235), (0, 1023)]
PRELUDE = """#define AT(type, p) (((struct __attribute__((packed)) { type v; } *)(p))->v)
#define ENTRIES4(f, i) f(i), f(i + 1), f(i + 2), f(i + 3)
#define ENTRIES16(f, i) ENTRIES4(f, i), ENTRIES4(f, i + 4), ENTRIES4(f, i + 8), ENTRIES4(f, i + 12)
#define ENTRIES64(f, i) ENTRIES16(f, i), ENTRIES16(f, i + 16), ENTRIES16(f, i + 32), \\
                        ENTRIES16(f, i + 48)
#define BYTE(i) (uint8_t)((i) * (i) * 37 + (i) * 11 + 5)
#define WORD(i) (int16_t)((i) * (i) * 997 - 3000)
static const uint8_t table16[] = {ENTRIES16(BYTE, 0)}, table64[] = {ENTRIES64(BYTE, 0)},
  table256[] = {ENTRIES64(BYTE, 0), ENTRIES64(BYTE, 64), ENTRIES64(BYTE, 128), ENTRIES64(BYTE, 9)};
static const int16_t table32[] = {ENTRIES16(WORD, 0), ENTRIES16(WORD, 16)};
static int divided(int t) { return (t + (t >> 8)) >> 8; }
static int within(int v, int low, int high) { return v < low ? low : v > high ? high : v; }
static int clip16(int v) { return (unsigned)v + 32768 > 65535 ? (v >> 31) ^ 32767 : v; }
"""


class Values:
    """Two that share a SHAPE give expressions that differ only in constants and leaves."""

    def __init__(self, shape: Random, own: Random, leaves: list[str]) -> None:
        self.shape, self.own, self.leaves = shape, own, leaves

    def number(self, *options: int) -> int:
        usual = self.shape.choice(options)
        return self.own.choice(options) if self.shape.random() < 0.4 else usual

    def weight(self) -> str:
        if self.shape.random() < 0.25:
            return self.shape.choice(["w0", "w1", "(256 - w0)", "(int8_t)w1", "(int16_t)w0"])
        return str(self.number(*self.shape.choice([
            (1, -1), (1, 2, 4, 64), (3, 25, -38, 127, -128), (77, 150, 255, 257),
            (9597, -13573, 32767, -32768), (40000, 65535, 1 << 20)])))

    def integer(self, depth: int) -> str:
        def operand() -> str:
            return self.integer(depth - 1 - (self.shape.random() < 0.3))

        def products(count: int) -> str:
            return " + ".join(f"{operand()} * {self.weight()}" for _ in range(count))

        if depth <= 0:
            return self.shape.choice(self.leaves)
        shift, (low, high) = self.number(1, 2, 4, 7, 8, 14, 15, 16, 20), self.shape.choice(BOUNDS)
        rounding = self.shape.choice([0, 1 << shift - 1, 1 << shift - 1, 3 << shift, 77])
        size, leaf = self.shape.choice([16, 32, 64, 256]), self.shape.choice(self.leaves)
        forms: list[Callable[[], str]] = [
            lambda: f"(({products(self.shape.randint(1, 4))} + {rounding}) >> {shift})",
            lambda: f"(({products(1)} + {rounding}) >> {shift})",
            lambda: f"({products(self.shape.randint(1, 4))})",
            lambda: f"(({operand()} * {operand()} + {rounding}) >> {shift})",
            lambda: f"({operand()} * {operand()} {self.own.choice('+-')} {operand()} * {leaf})",
            lambda: f"(({operand()} + {operand()} + {self.number(0, 1)}) >> 1)",
            lambda: f"({operand()} {self.shape.choice([*'+-&|^', '=='])} {operand()})",
            lambda: f"({operand()} {self.shape.choice('+-^&|')} "
                    f"{self.number(1, 15, 128, 0xF8, 0xFF00)})",
            lambda: f"within({operand()} {self.shape.choice('+-')} {operand()}, {low}, {high})",
            lambda: f"within({operand()}, {low}, {self.number(high, high - 3)})",
            lambda: f"{self.shape.choice(['clip', 'clip_by_sign', 'clip16'])}({operand()})",
            lambda: f"{self.shape.choice(['least', 'most', 'apart'])}({operand()}, {operand()})",
            lambda: f"({self.shape.choice(NARROW)}){operand()}",
            lambda: f"({operand()} >> {self.number(0, 2, 5, 8, 10)} & "
                    f"{self.number(3, 31, 255, 1023)})",
            lambda: f"({operand()} {self.shape.choice(['<<', '>>'])} "
                    f"({self.shape.choice(['w1', leaf])} & {self.shape.choice([7, 15, 31])}))",
            lambda: f"({operand()} {self.shape.choice('//%')} "
                    f"{self.number(3, 8, -4, 10, 255, 1000)})",
            lambda: f"((int16_t){operand()} / ((uint8_t){operand()} + 1))",
            lambda: f"divided((uint8_t){operand()} * (uint8_t){operand()} + 128)",
            lambda: f"({operand()} * (w0 & 255) + {operand()} * (255 - (w0 & 255)))",
            lambda: f"(int)((int64_t){operand()} * {self.weight()} >> "
                    f"{self.number(8, 16, 31, 32)})",
            lambda: f"({operand()} {self.shape.choice(['<', '>=', '!='])} "
                    f"{self.shape.choice([leaf, '100', 'w0', '200u'])} ? "
                    f"{operand()} : {operand()})",
            lambda: f"table{size}[{operand()} & {size - 1}]",
            lambda: f"(int)({self.real(depth - 1)} * 0x1p-{self.number(20, 24)}f)",
        ]
        return self.shape.choice(forms)()

    def real(self, depth: int) -> str:
        """Small enough to convert back."""
        if depth <= 0:
            return f"(float)(int16_t){self.shape.choice(self.leaves)}"
        left, right = self.real(depth - 1), self.real(0)
        return self.shape.choice([
            f"({left} {self.own.choice('+-')} {right})", f"({left} * {self.number(3, -5)}.1f)",
            f"({left} {self.own.choice('+-')} {right} * 0.7f)", f"-({left})",
            f"({left} < {right} ? {left} : {right})", f"(float)({left} * 0.3)",
            f"({left} / 7.0f)", f"__builtin_fabsf({left})"])


def _members(random: Random) -> tuple[list[tuple[str, int]], int]:
    """Types with their offsets, and the record's size."""
    types = [random.choice(NARROW + list(SIZES))] * random.choice([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8])
    if random.random() < 0.25:
        types = random.choices(NARROW + list(SIZES), k=len(types))
    offsets = [sum(SIZES[each] for each in types[:end]) for end in range(len(types) + 1)]
    return list(zip(types, offsets)), offsets[-1]


def _read(random: Random, source: str, type_: str, offset: int) -> str:
    if SIZES[type_] == 2 and random.random() < 0.2:
        return f"({type_})({source}[{offset}] << 8 | {source}[{offset + 1}])"
    if SIZES[type_] > 2 and random.random() < 0.7:
        return (f"(int)(AT({type_}, {source} + {offset}) >> {random.choice([0, 8, 10, 16, 24])} & "
                f"{random.choice([255, 255, 1023, 65535])})")
    return f"(int)AT({type_}, {source} + {offset})"


def _reduction(random: Random, total: str, value: str) -> str:
    return random.choice([f"{total} += {value};"] * 5 + [
        f"{total} -= {value};", f"{total} {random.choice('^|&')}= {value};",
        f"if (x[0] > 99) {total} += {value};", f"{total} += {value} > 100;",
        f"{{ __typeof__({total}) v = {value}; "
        f"if (v {random.choice('<>')} {total}) {total} = v; }}"])


def function(random: Random, name: str, _: Callable[[list[str]], str]) -> str:
    (inputs, size), (outputs, written) = _members(random), _members(random)
    if random.random() < 0.4:
        outputs, written = inputs, size
    used = inputs[:len(inputs) - (len(inputs) > 1 and random.random() < 0.25)]
    spelling, taps = random.random(), random.choice([0, 0, 0, 0, 1, 2])
    reads = [[_read(Random(spelling), source, type_, offset + size * tap)
              for source in ["x", "y"][:1 + (spelling < 0.5)] for tap in {0, taps}]
             for type_, offset in used]
    extras: list[list[str]] = [[], [], reads[-1], sum(reads, []), ["(int)i"], ["before"]]
    shared = random.choice(extras)
    shape, depth, alike = random.random(), random.choice([0, 1, 1, 2, 2, 3]), random.random() < 0.65

    def values(index: int) -> Values:
        return Values(Random(shape if alike else random.random()), random,
                      reads[index % len(reads)] + shared)

    sums = random.choice([0, 0, 0, 1, 2, len(used)])
    body = [_reduction(Random(shape + index * (not alike)), f"sum{index}",
                       values(index).integer(min(depth, 2))) for index in range(sums)]
    for index, (type_, offset) in enumerate([] if sums and random.random() < 0.7 else outputs):
        is_real = type_ == "uint32_t" and shape < 0.6
        value = (random.choice(["255", "w1"]) if random.random() < 0.06 else
                 values(index).real(depth) if is_real else values(index).integer(depth))
        body.append(f"AT({'float' if is_real else type_}, out + {offset}) = {value};")
    extent = f"(count + {taps - 1}) * {size} + {used[-1][1] + SIZES[used[-1][0]]}"
    edge = random.choice([extent, extent, "32768"])
    target = random.choice([f"LAST(count * {written}, to)"] * 4 + ["LAST(32768, to)"] +
                           [f"from + {random.choice([0, 0, 0, 1, -size, 70, -300])}"])
    place, spot = random.choices(["i"] * 6 + ["(count - 1 - i)"], k=2)
    restrict = "restrict" if "to)" in target and random.random() < 0.5 else ""
    total = random.choice(["uint32_t", "int32_t", "int64_t", "uint16_t", "uint8_t"])
    # Long records must stay within the buffers that are timed.
    count = f"(TIMED ? n / {max(size, written) // 16 + 1} : n)"
    lines = [f"size_t count = {random.choice([count] * 5 + [f'{count} + 250', '16', '67'])}, i;",
             f"uint8_t *from = LAST({edge}, a), *other = LAST({edge}, b), *into = {target};",
             "int k = n * 0x9E3779B1u;",
             "int w0 = n % 3 ? n * 7 % 257 : k, w1 = n % 4 ? n % 17 : k >> 13, before = 7;",
             *(f"{total} sum{index} = k;" for index in range(sums)),
             "for (i = 0; i < count; i++) {",
             f"  uint8_t *x = from + {size} * {place}, *y = other + {size} * {place};",
             f"  uint8_t *out = into + {written} * {spot};",
             *(f"  {line}" for line in [*body, f"before = {reads[0][0]};"]), "}",
             f"return {random.choice(['0', '0', 'i', 'before'])}"
             f"{''.join(f' + sum{index} * {2 * index + 1}ULL' for index in range(sums))};"]
    return "\n  ".join([f"uint64_t {name}(void *{restrict} to, void *{restrict} a, "
                        f"void *{restrict} b, size_t n) {{", *lines]) + "\n}\n"
