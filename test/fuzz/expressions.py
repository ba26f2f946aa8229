"""Random lane-wise arithmetic that never makes poison or divides by zero."""
from random import Random
from typing import Callable

from .ir import Function, Type, Value, constant

WIDTHS = [8, 16, 32, 64]
INTEGER_OPS = ["add", "add", "sub", "mul", "and", "or", "xor", "xor",
               "smin", "smax", "umin", "umax", "uadd.sat", "ssub.sat"]
INTEGER_PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]


def some_number(random: Random, bits: int) -> int:
    power = 1 << random.randrange(bits)
    return random.choice([1, -1, power, power - 1, -power, random.randrange(256),
                          random.getrandbits(bits)])


class Expressions:
    """LEAF gives a value of some element type, with the lanes that all others have."""

    def __init__(self, f: Function, random: Random, leaf: Callable[[], Value]) -> None:
        self.f, self.random, self.leaf = f, random, leaf

    def convert(self, value: Value, type_: Type) -> Value:
        f, random = self.f, self.random
        if value.type == type_:
            return value
        if value.type.is_float and type_.is_float:
            return f.cast("fpext" if type_.bits > value.type.bits else "fptrunc", value,
                          type_.element)
        if type_.is_float:
            return f.cast(random.choice(["uitofp", "sitofp"]), value, type_.element)
        if value.type.is_float:
            low = f.select(f.compare("ogt", value, 0), value, constant(value.type, 0))
            high = f.select(f.compare("olt", low, 100), low, constant(value.type, 100))
            return f.cast(random.choice(["fptoui", "fptosi"]), high, type_.element)
        return f.resize(value, type_.bits, random.choice(["zext", "sext"]))

    def operand(self, type_: Type, depth: int) -> Value:
        if self.random.random() < 0.2:
            return constant(type_, some_number(self.random, 8 if type_.is_float else type_.bits))
        return self.tree(type_, depth)

    def tree(self, type_: Type, depth: int) -> Value:
        f, random = self.f, self.random
        if depth == 0:
            return self.convert(self.leaf(), type_)
        depth = random.randrange(depth) if random.random() < 0.3 else depth - 1
        kind = random.random()
        if kind < 0.1:
            return self.convert(self.tree(type_.of(random.choice(WIDTHS)), depth), type_)
        left = self.tree(type_, depth)
        if kind < 0.2:
            right = self.operand(type_, depth)
            predicates = ["olt", "oge", "ueq", "une"] if type_.is_float else INTEGER_PREDICATES
            return f.select(f.compare(random.choice(predicates), left, right),
                            random.choice([left, self.operand(type_, 0)]), right)
        if type_.is_float:
            return self.float_operation(left, depth)
        return self.integer_operation(left, depth)

    def float_operation(self, left: Value, depth: int) -> Value:
        f = self.f
        opcode = self.random.choice(["fadd", "fsub", "fmul", "fdiv", "fabs", "fneg", "maximum"])
        if opcode == "fabs":
            return f.call(left.type, opcode, left)
        if opcode == "fneg":
            return f.emit(left.type, f"fneg {left}")
        return f.binary(opcode, left, self.operand(left.type, depth))

    def integer_operation(self, left: Value, depth: int) -> Value:
        f, random, type_ = self.f, self.random, left.type
        kind = random.random()
        shift = random.choice(["shl", "lshr", "ashr"])
        if kind < 0.15:
            return f.binary(shift, left, random.randrange(type_.bits))
        if kind < 0.19:
            return f.binary(shift, left, f.binary("and", self.tree(type_, 0), type_.bits - 1))
        if kind < 0.22:
            return f.call(type_, "abs", left, Value(Type("i1"), "false"))
        if kind < 0.23:
            division = random.choice(["udiv", "sdiv", "srem"])
            return f.binary(division, left, random.choice([3, 8, 127]))
        if kind < 0.24:
            return f.binary("udiv", left, f.binary("or", self.tree(type_, 0), 1))
        if kind < 0.30:
            halves = [f.binary("lshr", value, 2) for value in (left, self.tree(type_, depth))]
            return f.binary("add nuw nsw", *halves)
        if kind < 0.40:
            return self.bit_select(left, depth)
        right = self.operand(type_, depth)
        return f.binary(random.choice(INTEGER_OPS), *random.sample([left, right], 2))

    def bit_select(self, on: Value, depth: int) -> Value:
        f, random, type_ = self.f, self.random, on.type
        off = self.tree(type_, depth)
        if random.random() < 0.4:
            first, second = random.getrandbits(type_.bits), random.getrandbits(type_.bits)
            masks = [first, second & ~first, random.choice([~(first | second), second, 0])]
            parts = [f.binary("and", value, mask)
                     for value, mask in zip((on, off, self.tree(type_, 0)), masks)]
            return f.binary("or", f.binary("or", parts[0], parts[1]), parts[2])
        mask = self.tree(type_, 0)
        if random.random() < 0.3:
            return f.binary("xor", f.binary("and", f.binary("xor", on, off), mask), off)
        return f.binary("or disjoint", f.binary("and", on, mask),
                        f.binary("and", off, f.binary("xor", mask, -1)))
