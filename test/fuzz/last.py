"""SVE's last-element instructions on top of arithmetic."""
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Iterator

from .expressions import some_number
from .ir import Function, Type, Value, constant, integer

ROOTS = ["lastb", "lasta", "clastb.n", "clasta.n", "generic"]
GENERIC = {False: ["add", "sub", "mul", "and", "xor", "smax", "umin", "udiv", "lshr"],
           True: ["fadd", "fsub", "fmul", "fdiv"]}
WITH_UNDEFINED = {False: ["add", "sub", "mul", "and", "orr", "eor", "bic", "lsl", "lsr", "asr",
                          "smin",
                          "smax", "umin", "umax", "sdiv", "udiv", "mla", "mls"],
                  True: ["fadd", "fsub", "fmul", "fdiv", "fmin", "fmax", "fminnm", "fmaxnm", "fmla",
                         "fmls"]}
MERGING_ONLY = {False: ["subr", "sdivr", "udivr", "mad", "msb"],
                True: ["fsubr", "fdivr", "fmad", "fmsb"]}
UNARY = {False: ["neg", "not", "abs", "fcvtzs", "fcvtzu"],
         True: ["fneg", "fabs", "fsqrt", "scvtf", "ucvtf"]}
ELEMENTS = ["i8", "i16", "i32", "i64", "half", "float", "double"]
FLOAT_OF = {16: "half", 32: "float", 64: "double"}


@dataclass
class Program:
    f: Function
    random: Random
    type: Type

    def ptrue(self, lanes: int, pattern: int = 31) -> Value:
        predicate = self.f.call(Type("i1", lanes, True), "aarch64.sve.ptrue",
                                constant(integer(32), pattern))
        return self.reinterpret(predicate, self.type.lanes)

    def reinterpret(self, predicate: Value, lanes: int) -> Value:
        if predicate.type.lanes == lanes:
            return predicate
        if predicate.type.lanes != 16:
            predicate = self.f.call(predicate.type.times(16), "aarch64.sve.convert.to.svbool",
                                    predicate)
        if lanes == 16:
            return predicate
        return self.f.call(predicate.type.times(lanes), "aarch64.sve.convert.from.svbool",
                           predicate)

    def other(self) -> Value:
        kind = self.random.random()
        if kind < 0.3:
            return constant(self.type, some_number(self.random, 8))
        if kind < 0.9 and len(self.f.parameters) < 10:
            return self.f.splat(self.f.argument(self.type.scalar), self.type)
        return Value(self.type, "%a0")

    def operations(self) -> list[str]:
        is_float, bits = self.type.is_float, self.type.bits
        names = [f"{name}{form}" for name in WITH_UNDEFINED[is_float] for form in ("", ".u")]
        names += MERGING_ONLY[is_float] + UNARY[is_float]
        names += [f"generic.{name}" for name in GENERIC[is_float]]
        return [name for name in names if bits >= 32 or not name.startswith(("sdiv", "udiv"))
                if bits > 8 or "cvt" not in name]

    def apply(self, name: str, value: Value, predicate: Value) -> Value:
        f, type_ = self.f, self.type
        if name.startswith("generic."):
            opcode, right = name.split(".")[1], self.other()
            if opcode in ("udiv", "lshr"):
                right = f.binary("or", f.binary("and", right, 7), 1)
            return f.binary(opcode, value, right)
        if name in UNARY[type_.is_float]:
            source = value
            if "cvt" in name:
                source = f.cast("bitcast", value, type_.bits if type_.is_float
                                else FLOAT_OF[type_.bits]) if not type_.is_float else f.argument(
                                    type_.of(type_.bits))
            return f.call(type_, f"aarch64.sve.{name}", value, predicate, source)
        count = 2 if name.lstrip("f").startswith(("ml", "mad", "msb")) else 1
        operands = [value] + [self.other() for _ in range(count)]
        self.random.shuffle(operands)
        return f.call(type_, f"aarch64.sve.{name}", predicate, *operands)

    def read(self, root: str, predicate: Value, value: Value) -> Value:
        f, scalar = self.f, self.type.scalar
        if root == "generic":
            return f.call(scalar, "experimental.vector.extract.last.active", value, predicate,
                          f.argument(scalar))
        fallback = [f.argument(scalar)] if root.startswith("c") else []
        return f.call(scalar, f"aarch64.sve.{root}", predicate, *fallback, value)


def _start(random: Random, element: str) -> tuple[Program, Value]:
    f = Function()
    type_ = Type(element, 128 // Type(element).bits, True)
    return Program(f, random, type_), f.argument(type_)


def _fixed(random: Random) -> str:
    f = Function()
    element = Type(random.choice(ELEMENTS))
    type_ = element.times(max(2, random.choice([64, 128, 128, 256]) // element.bits))
    vector = f.argument(type_)
    compared = f.argument(type_.of(random.choice([element.element, "i8"])))
    mask = f.compare("ogt" if compared.type.is_float else "sgt", compared, 1)
    return f.finish(f.call(element, "experimental.vector.extract.last.active", vector, mask,
                           f.argument(element)))


def program(random: Random) -> str:
    if random.random() < 0.1:
        return _fixed(random)
    p, value = _start(random, random.choice(ELEMENTS))
    f, lanes = p.f, p.type.lanes
    if random.random() < 0.25:
        f.attributes = '"aarch64_pstate_sm_compatible"'
    bits = f.argument(Type("i1", 16, True))
    predicate = p.reinterpret(bits, lanes)
    if random.random() < 0.2:
        predicate = p.ptrue(random.choice([2, 4, 8, 16]), random.choice([1, 2, 3, 4, 8, 9, 31]))
    elif random.random() < 0.4:
        tested = p.reinterpret(p.ptrue(random.choice([lanes, lanes, 2])), 16)
        tested = tested if random.random() < 0.8 else constant(bits.type, 1)
        f.next_block(f.call(Type("i1"), "aarch64.sve.ptest.any", tested, bits))
    if not p.type.is_float and random.random() < 0.1:
        value = f.call(p.type, "aarch64.sve.index", f.argument(p.type.scalar),
                       constant(p.type.scalar, 3))
    for _ in range(random.randint(0, 3)):
        name = random.choice(p.operations())
        # Undefined lanes must never be read.
        own = p.ptrue(lanes) if name.endswith(".u") else random.choice(
            [predicate, predicate, p.ptrue(lanes), p.ptrue(2)])
        if random.random() < 0.2:
            value = f.select(own, value, constant(p.type, 0))
        value = p.apply(name, value, own)
    if not p.type.is_float and random.random() < 0.08:
        f.store(value, f.pointer())
    return f.finish(p.read(random.choice(ROOTS), predicate, value))


def operations() -> Iterator[str]:
    """Every operation on every element type, and every root, for the proofs."""
    random = Random(0)
    for element in ELEMENTS:
        names = _start(random, element)[0].operations()
        for name, root in [*product(names, ["clastb.n"]), *product(names[:2], ROOTS)]:
            p, value = _start(random, element)
            predicate = p.f.argument(p.type.of(1))
            yield p.f.finish(p.read(root, predicate, p.apply(name, value, predicate)))
