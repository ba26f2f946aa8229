"""Writes the IR that lets runner.c call any function on inputs from a buffer.

An argument's name says what it may hold:
  n        a count of elements, to 200
  small*   a number from 4096 to 2^20, so that adding to it or scaling it cannot wrap
  key*     a number near 0, 2^31 or 2^32, or their negations
  some*    a predicate with an active lane
  floats*  a pointer to floats from -1 to 1
"""
import re
from dataclasses import dataclass

SLOT_BYTES = 2048
FLOAT_KINDS = {"half": "f16", "bfloat": "b16", "float": "f32", "double": "f64"}
TYPE = r"\{[^}]*\}|<[^>]*>|\b(?:i\d+|ptr|void|half|bfloat|float|double)\b"


@dataclass
class Parameter:
    type: str
    attributes: str
    name: str


@dataclass
class Signature:
    name: str
    result: str
    parameters: list[Parameter]


def signatures(module: str) -> list[Signature]:
    found = []
    for head, name, listed in re.findall(r"^define (.*?)@([\w.]+)\((.*)\)[^()\n]*\{$", module,
                                         re.M):
        if "internal" in head:
            continue
        listed = re.sub(r"(range|initializes|captures)\((?:[^()]|\([^()]*\))*\)", "", listed)
        parameters = [Parameter(*parts) for parts in
                      re.findall(rf"({TYPE})([^%]*)%([\w.]+)", listed)]
        found.append(Signature(name, re.findall(TYPE, head)[-1], parameters))
    return found


def _element(type_: str) -> str:
    return str(re.findall(r"\w+", type_)[-1])


def _lanes(type_: str) -> int:
    match = re.search(r"(\d+) x", type_)
    return int(match[1]) if match else 1


def _input_of(parameter: Parameter) -> tuple[str, int, int]:
    """The kind, lane width and lane count, as runner.c reads them."""
    element, name = _element(parameter.type), parameter.name
    if element == "ptr":
        extent = re.search(r"dereferenceable\((\d+)\)", parameter.attributes)
        return "F" if name.startswith("floats") else "P", 64, int(extent[1]) if extent else 0
    lanes = _lanes(parameter.type) * (-1 if "vscale" in parameter.type else 1)
    if element in FLOAT_KINDS:
        return FLOAT_KINDS[element][0], int(FLOAT_KINDS[element][1:]), lanes
    if element == "i1":
        return "A" if name.startswith("some") else "m", 8, lanes
    kind = "n" if name == "n" else name[0] if name.startswith(("small", "key")) else "i"
    return kind, int(element[1:]), lanes


def _caller(signature: Signature) -> str:
    lines, arguments = [], []
    for index, parameter in enumerate(signature.parameters):
        stored = re.sub(r"\bi1\b", "i8", parameter.type)
        lines += [f"%p{index} = getelementptr i8, ptr %in, i64 {index * SLOT_BYTES}",
                  f"%s{index} = load {stored}, ptr %p{index}",
                  f"%a{index} = {'bitcast' if stored == parameter.type else 'trunc'} "
                  f"{stored} %s{index} to {parameter.type}"]
        passing = re.findall(r"signext|zeroext|byval\(.*?\)|align \d+", parameter.attributes)
        arguments.append(f"{parameter.type} {' '.join(passing)} %a{index}")
    call = f"call {signature.result} %function({', '.join(arguments)})"
    lines += [call] if signature.result == "void" else [
        f"%result = {call}", f"store {signature.result} %result, ptr %out"]
    body = "\n  ".join([*lines, "ret void"])
    return f"define void @call.{signature.name}(ptr %function, ptr %in, ptr %out) {{\n  {body}\n}}"


def caller_module(functions: list[Signature], builds: list[str], has_sve: bool) -> str:
    """BUILDS are symbol prefixes. The first is the reference."""
    def string(name: str, text: str) -> str:
        return f'@{name} = constant [{len(text) + 1} x i8] c"{text}\\00"'

    lines, cases = [], []
    for function in functions:
        name = function.name
        words = [f"i32 {word}" for kind, bits, lanes in map(_input_of, function.parameters)
                 for word in (ord(kind), bits, lanes)] + ["i32 0"]
        versions = [f"ptr @{build}.{name}" for build in builds] + ["ptr null"]
        result = FLOAT_KINDS.get(_element(function.result), "i0")
        lines += [_caller(function), string(f"name.{name}", name),
                  *(f"declare void @{build}.{name}()" for build in builds),
                  f"@inputs.{name} = constant [{len(words)} x i32] [{', '.join(words)}]",
                  f"@versions.{name} = constant [{len(versions)} x ptr] [{', '.join(versions)}]"]
        cases.append(f"%Case {{ptr @name.{name}, ptr @call.{name}, ptr @inputs.{name}, "
                     f"ptr @versions.{name}, i32 {ord(result[0])}, i32 {result[1:]}}}")
    cases.append("%Case zeroinitializer")
    scale = "call i32 @llvm.vscale.i32()" if has_sve else "add i32 0, 1"
    return "\n".join([
        "%Case = type {ptr, ptr, ptr, ptr, i32, i32}", *lines,
        *(string(f"build.{build}", build) for build in builds),
        f"@build_names = constant [{len(builds)} x ptr] "
        f"[{', '.join(f'ptr @build.{build}' for build in builds)}]",
        f"@cases = constant [{len(cases)} x %Case] [{', '.join(cases)}]",
        f"define i32 @vector_scale() {{\n  %scale = {scale}\n  ret i32 %scale\n}}"])
