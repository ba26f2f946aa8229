"""Accesses whose indices differ by a constant that may or may not wrap."""
from random import Random
from typing import Callable

from .ir import Function, Value, constant, integer

Step = Callable[[Value], Value]


def _outer_step(f: Function, random: Random, bits: int, flags: str) -> Step:
    """Something that all indices go through, after their constants are added."""
    amount = random.randrange(1, 7)
    swizzle = f.binary("and", f.argument(integer(bits)), (1 << amount) - 1)
    steps: list[Step] = [
        lambda x: x,
        lambda x: f.binary("and", x, -1 << amount),
        lambda x: f.binary("and", x, 255),
        lambda x: f.binary("lshr", x, amount),
        lambda x: f.binary("ashr", x, amount),
        lambda x: f.binary(f"shl {flags}", x, amount % 3),
        lambda x: f.binary(f"mul {flags}", x, 3),
        lambda x: f.binary("xor", x, swizzle),
        lambda x: f.binary("xor", swizzle, x),
        lambda x: f.binary("xor", x, amount),
        lambda x: f.binary("or", x, (1 << amount) - 1),
        lambda x: f.binary(f"add {flags}", x, swizzle),
        lambda x: f.resize(f.resize(x, 8), bits),
    ]
    return random.choice(steps)


def program(random: Random, vectors: bool = True) -> str:
    f = Function()
    base = f.pointer()
    element = integer(random.choice([8, 16, 32, 32, 64]), random.choice([0, 0, 0, 2]) * vectors)
    bits = random.choice([16, 32, 32, 32, 64])
    flags = random.choice(["", "", "nuw", "nsw", "nuw nsw"]) if bits > 16 else ""
    index = f.argument(integer(bits), "small" if flags else "key" if bits == 64 else "a")
    fact = random.choice(["none", "none", "mask", "aligned", "shifted", "guard", "assume"])
    if fact == "mask":
        index = f.binary("and", index, (1 << random.choice([6, min(bits, 32) - 1])) - 1)
    elif fact == "aligned":
        index = f.binary("and", index, -1 << random.randrange(1, 5))
    elif fact == "shifted":
        index = f.binary("shl", index, 2)
    elif fact != "none":
        bound = random.choice([f.argument(integer(bits)), constant(index.type, 1000),
                               constant(index.type, -3)])
        holds = f.compare(random.choice(["ult", "slt", "ugt", "ule"]), index, bound)
        f.next_block(holds)
        if fact == "assume":
            f.say(f"call void @llvm.assume({holds})")

    extension = random.choice(["zext", "sext"])
    # A 64-bit index must stay near the buffer, which a logical shift would not let it.
    steps = [_outer_step(f, random, bits, flags) for _ in range(random.randrange(3))]
    unit = random.choice([1, 1, 1, 4, 64, 5000]) * (1 if "nuw" in flags else random.choice([1, -1]))
    opcode = f"add {flags}" if flags else random.choice(["add", "add", "add", "or", "xor"])
    total = constant(element, 0)
    for number in random.sample(range(5), random.randint(1, 4)):
        own = f.binary(opcode, index, unit * number) if number else index
        for step in steps:
            own = step(own)
        own = f.resize(own, 64, extension)
        if bits == 64 and any("lshr" in line for line in f.lines):
            f.next_block(f.compare("ult", own, 1 << 34))
        address = f.at(base, element, own)
        if random.random() < 0.3:
            f.store(total, address)
        else:
            total = f.binary("add", f.binary("shl", total, 1), f.load(element, address))
        if random.random() < 0.15:
            f.next_block(f.compare("ne", f.argument(integer(8)), 0))
    return f.finish(total)
