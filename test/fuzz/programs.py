"""Batches of generated functions."""
from random import Random
from typing import Callable

from execution.machines import Machine

from . import address, fields, lanes, last, layouts, selects
from .ir import named


def batch(seed: int, machine: Machine, size: int) -> list[str]:
    random = Random(seed)
    families: list[Callable[[Random], str]] = [
        lanes.program, lanes.program, fields.program, fields.program, address.program,
        selects.program, layouts.shuffle]
    if machine.is_x86 and random.random() < 0.25:
        families = [selects.program, lambda own: address.program(own, vectors=False)]
    if machine.has_sve:
        scalable = list(layouts.scalable_layouts())
        families += [last.program] * 4 + [fields.scalable_program] * 3
        families.append(lambda own: own.choice(scalable))
    return named((random.choice(families)(random) for _ in range(size)), f"s{seed}_")
