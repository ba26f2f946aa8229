"""Scalar work on the lanes of vectors."""
from random import Random
from typing import Union

from .expressions import WIDTHS, Expressions
from .ir import Function, Type, Value, integer

ELEMENTS = ["i8", "i16", "i32", "i32", "i64", "float", "double"]


def _variable_lane(f: Function, random: Random, lanes: int) -> Value:
    index = f.argument(integer(random.choice([8, 32, 64])))
    if lanes & lanes - 1:
        return f.binary("urem", index, lanes)
    return f.binary("and", index, lanes - 1)


def program(random: Random) -> str:
    f = Function()
    element = Type(random.choice(ELEMENTS))
    lanes = max(2, random.choice([32, 64, 128, 128, 128, 256, 512]) // element.bits)
    lanes = random.choice([3, 5, 6]) if random.random() < 0.08 else lanes
    type_ = element.times(lanes)
    vectors = [f.argument(type_) for _ in range(3)]
    if random.random() < 0.15:
        vectors[0] = f.load(type_, f.pointer(lanes * element.bits // 8))
    if random.random() < 0.15:
        vectors[1] = f.argument(type_.of(random.choice(ELEMENTS)))
    whole = Expressions(f, random, lambda: random.choice(vectors))
    if random.random() < 0.2:
        vectors[2] = f.shuffle(vectors[2], [random.randrange(lanes) for _ in range(lanes)])
    if random.random() < 0.25:
        vectors.append(whole.tree(type_, 1))
    shape = random.choice(["scalar"] * 5 + ["splat", "insert", "build", "vector", "widen"])
    if shape == "vector":
        return f.finish(whole.tree(type_, 2))
    if shape == "widen":
        start = random.randrange(lanes)
        few = f.shuffle(vectors[2], [(start + i) % lanes for i in range(random.choice([2, 4]))])
        return f.finish(whole.convert(few, few.type.of(random.choice(WIDTHS))))

    is_variable = random.random() < 0.45
    lane: Union[Value, int] = (_variable_lane(f, random, lanes) if is_variable
                               else random.randrange(lanes))
    strays: list[Value] = [f.argument(element), f.extract(vectors[0], random.randrange(lanes)),
                           f.extract(vectors[2], _variable_lane(f, random, lanes))]
    if not element.is_float:
        strays.append(f.call(element, "vector.reduce.add", vectors[2]))
    extracts: list[Value] = []

    def leaf() -> Value:
        if random.random() < 0.1:
            return random.choice(strays)
        extracts.append(f.extract(random.choice(vectors), lane))
        if random.random() < 0.02:
            f.next_block()
        return extracts[-1]

    promoted = shape == "scalar" and random.random() < 0.35
    result_type = Type(random.choice(["i32", *ELEMENTS])) if promoted else element
    depth, seed = random.randrange(4), random.random()
    if shape == "build":
        scalars = []
        for lane in range(min(lanes, 4)):
            random = Random(seed)
            scalars.append(Expressions(f, random, leaf).tree(element, min(depth, 2)))
        return f.finish(f.build(scalars))
    result = Expressions(f, random, leaf).tree(result_type, depth)
    if extracts and random.random() < 0.15:
        f.store(random.choice(extracts), f.pointer())
    if shape == "splat":
        result = f.splat(result, type_)
    elif shape == "insert":
        result = f.insert(vectors[0], result, lane if random.random() < 0.8 else 1)
    return f.finish(result)
