"""A small writer of LLVM IR."""
from dataclasses import dataclass, replace
from typing import Iterable, Optional, Union

FLOATS = {"half": 16, "float": 32, "double": 64}


@dataclass(frozen=True)
class Type:
    element: str
    lanes: int = 0
    scalable: bool = False

    def __str__(self) -> str:
        prefix = "vscale x " if self.scalable else ""
        return f"<{prefix}{self.lanes} x {self.element}>" if self.lanes else self.element

    @property
    def is_float(self) -> bool:
        return self.element in FLOATS

    @property
    def bits(self) -> int:
        return FLOATS.get(self.element) or int(self.element[1:])

    @property
    def scalar(self) -> "Type":
        return Type(self.element)

    def of(self, element: Union[int, str]) -> "Type":
        return replace(self, element=f"i{element}" if isinstance(element, int) else element)

    def times(self, lanes: int) -> "Type":
        return replace(self, lanes=lanes)


def integer(bits: int, lanes: int = 0) -> Type:
    return Type(f"i{bits}", lanes)


@dataclass(frozen=True)
class Value:
    type: Type
    text: str

    def __str__(self) -> str:
        return f"{self.type} {self.text}"


def constant(type_: Type, *values: int) -> Value:
    """VALUES repeat across the lanes."""
    def spell(value: int) -> str:
        half = 1 << type_.bits - 1
        return f"{value}.0" if type_.is_float else str((value + half) % (2 * half) - half)

    if not type_.lanes:
        return Value(type_, spell(values[0]))
    if len(values) == 1:
        return Value(type_, f"splat ({type_.element} {spell(values[0])})")
    lanes = (f"{type_.element} {spell(values[i % len(values)])}" for i in range(type_.lanes))
    return Value(type_, f"<{', '.join(lanes)}>")


class Function:
    def __init__(self) -> None:
        self.parameters: list[str] = []
        self.lines = ["entry:"]
        self.attributes = ""

    def argument(self, type_: Type, name: str = "a", attributes: str = "") -> Value:
        text = "%n" if name == "n" else f"%{name}{len(self.parameters)}"
        self.parameters.append(f"{type_} {attributes} {text}")
        return Value(type_, text)

    def pointer(self, extent: int = 0) -> Value:
        return self.argument(Type("ptr"), "p", f"dereferenceable({extent})" if extent else "")

    def say(self, statement: str) -> None:
        self.lines.append(f"  {statement}")

    def emit(self, type_: Type, expression: str) -> Value:
        text = f"%v{len(self.lines)}"
        self.say(f"{text} = {expression}")
        return Value(type_, text)

    def label(self, name: str) -> None:
        self.lines.append(f"{name}:")

    def next_block(self, condition: Optional[Value] = None) -> None:
        """Goes on in a new block: if CONDITION holds, when one is given."""
        name = f"b{len(self.lines)}"
        self.say(f"br {condition}, label %{name}, label %skip" if condition
                 else f"br label %{name}")
        self.label(name)

    def call(self, type_: Type, name: str, *arguments: Value) -> Value:
        return self.emit(type_, f"call {type_} @llvm.{name}({', '.join(map(str, arguments))})")

    def binary(self, opcode: str, left: Value, right: Union[Value, int]) -> Value:
        other = constant(left.type, right) if isinstance(right, int) else right
        if opcode.endswith(("min", "max", "sat", "num", "mum")):
            return self.call(left.type, opcode, left, other)
        return self.emit(left.type, f"{opcode} {left}, {other.text}")

    def compare(self, predicate: str, left: Value, right: Union[Value, int]) -> Value:
        other = constant(left.type, right) if isinstance(right, int) else right
        opcode = "fcmp" if left.type.is_float else "icmp"
        return self.emit(left.type.of(1), f"{opcode} {predicate} {left}, {other.text}")

    def select(self, condition: Value, on: Value, off: Value, metadata: str = "") -> Value:
        return self.emit(on.type, f"select {condition}, {on}, {off}{metadata}")

    def cast(self, opcode: str, value: Value, element: Union[int, str]) -> Value:
        return self.emit(value.type.of(element), f"{opcode} {value} to {value.type.of(element)}")

    def resize(self, value: Value, bits: int, extension: str = "zext") -> Value:
        if bits == value.type.bits:
            return value
        return self.cast(extension if bits > value.type.bits else "trunc", value, bits)

    def extract(self, vector: Value, lane: Union[Value, int]) -> Value:
        index = constant(integer(64), lane) if isinstance(lane, int) else lane
        return self.emit(vector.type.scalar, f"extractelement {vector}, {index}")

    def insert(self, vector: Value, scalar: Value, lane: Union[Value, int]) -> Value:
        index = constant(integer(64), lane) if isinstance(lane, int) else lane
        return self.emit(vector.type, f"insertelement {vector}, {scalar}, {index}")

    def build(self, scalars: list[Value]) -> Value:
        vector = Value(scalars[0].type.times(len(scalars)), "poison")
        for lane, scalar in enumerate(scalars):
            vector = self.insert(vector, scalar, lane)
        return vector

    def shuffle(self, first: Value, mask: Iterable[int], second: Optional[Value] = None) -> Value:
        lanes = [f"i32 {lane if lane >= 0 else 'poison'}" for lane in mask]
        return self.emit(first.type.times(len(lanes)),
                         f"shufflevector {first}, {second or Value(first.type, 'poison')}, "
                         f"<{len(lanes)} x i32> <{', '.join(lanes)}>")

    def splat(self, scalar: Value, model: Type) -> Value:
        type_ = model.of(scalar.type.element)
        first = self.insert(Value(type_, "poison"), scalar, 0)
        return self.emit(type_, f"shufflevector {first}, {type_} poison, "
                                f"{model.of(32)} zeroinitializer")

    def at(self, pointer: Value, element: Type, index: Union[Value, int]) -> Value:
        offset = constant(integer(64), index) if isinstance(index, int) else index
        return self.emit(pointer.type, f"getelementptr {element}, {pointer}, {offset}")

    def load(self, type_: Type, address: Value, qualifier: str = "") -> Value:
        return self.emit(type_, f"load {qualifier} {type_}, {address}, align 1")

    def store(self, value: Value, address: Value) -> None:
        self.say(f"store {value}, {address}, align 1")

    def finish(self, result: Optional[Value]) -> str:
        """The definition, with NAME where its name goes."""
        self.say(f"ret {result or 'void'}")
        if any("%skip" in line for line in self.lines):
            self.label("skip")
            self.say(f"ret {result.type} zeroinitializer" if result else "ret void")
        return "\n".join([f"define {result.type if result else 'void'} "
                          f"@NAME({', '.join(self.parameters)}) {self.attributes} {{", *self.lines,
                          "}\n"])


def named(definitions: Iterable[str], prefix: str) -> list[str]:
    return [text.replace("@NAME(", f"@{prefix}{i}(") for i, text in enumerate(definitions)]
