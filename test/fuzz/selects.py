"""Groups of values that hang on one condition."""
from random import Random

from .expressions import INTEGER_PREDICATES, some_number
from .ir import Function, Value, constant, integer

INVERSES = dict(zip(INTEGER_PREDICATES,
                    ["ne", "eq", "uge", "ugt", "ule", "ult", "sge", "sgt", "sle", "slt"]))


def _group(f: Function, random: Random, values: list[Value], tested: Value, hint: bool) -> None:
    """Updates VALUES in place."""
    type_ = tested.type
    on_sign = random.random() < 0.25
    predicate = "slt" if on_sign else random.choice(INTEGER_PREDICATES)
    bound = constant(type_, 0) if on_sign or random.random() < 0.3 else random.choice(values)
    condition = f.compare(predicate, tested, bound)
    if hint and random.random() < 0.5:
        condition = f.call(condition.type, "expect", condition, constant(condition.type, 0))
    elif hint:
        values[0] = f.select(condition, values[1], values[0], ", !prof !0")

    def view() -> Value:
        spelling = random.choice([condition, condition, f.binary("xor", condition, 1),
                                  f.compare(INVERSES[predicate], tested, bound),
                                  f.compare(predicate, bound, tested)])
        if on_sign and random.random() < 0.5:
            return f.binary(random.choice(["lshr", "ashr"]), tested,
                            type_.bits - random.choice([1, 1, 1, 2]))
        return f.resize(spelling, type_.bits, random.choice(["zext", "sext"]))

    for _ in range(random.randint(1, 4)):
        index, other = random.randrange(len(values)), random.choice(values)
        kind = random.random()
        if kind < 0.3:
            arms = [values[index], f.binary(random.choice(["add", "sub"]), values[index],
                                            random.choice([other, constant(type_, 1)]))]
            on, off = random.sample(arms, 2)
            values[index] = f.select(condition, on, off)
            continue
        term = view()
        if kind < 0.5:
            term = f.binary("and", term, other)
        elif kind < 0.6:
            term = f.binary("shl", term, random.randrange(type_.bits))
        values[index] = f.binary(random.choice(["add", "add", "sub", "or", "xor", "and"]),
                                 *random.sample([values[index], term], 2))


def _loop(random: Random) -> str:
    f = Function()
    type_ = integer(random.choice([8, 32, 64]))
    table, count = f.pointer(), f.argument(integer(64), "n")
    starts = [constant(type_, some_number(random, type_.bits)) for _ in range(3)]
    f.say("br label %loop")
    f.label("loop")
    trip = f.emit(count.type, "phi i64 [0, %entry], [%next, %loop]")
    values = [f.emit(type_, f"phi {type_} [{start.text}, %entry], [%carried{i}, %loop]")
              for i, start in enumerate(starts)]
    for _ in range(random.randint(1, 2)):
        slot = f.binary("and", f.binary("add", f.resize(values[0], 64), trip), 255)
        address = f.at(table, type_, slot)
        _group(f, random, values, f.load(type_, address), hint=True)
        if random.random() < 0.3:
            f.store(values[1], address)
    for i, value in enumerate(values):
        f.say(f"%carried{i} = bitcast {value} to {type_}")
    f.say(f"%next = add {trip}, 1")
    f.say(f"br {f.compare('ult', trip, count)}, label %loop, label %done")
    f.label("done")
    return f.finish(f.binary("add", values[0], f.binary("mul", values[1], values[2])))


def program(random: Random) -> str:
    if random.random() < 0.3:
        return _loop(random)
    f = Function()
    type_ = integer(random.choice([8, 16, 32, 32, 64, 64]))
    values, out = [f.argument(type_) for _ in range(3)], f.pointer()
    _group(f, random, values, f.argument(type_), hint=False)
    f.store(values[1], out)
    f.store(values[2], f.at(out, type_, 1))
    return f.finish(values[0])
