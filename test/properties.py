"""What must hold of the cases, the loops and generated programs, short of running them."""
import json
import re
import tempfile
import unittest
from pathlib import Path

from execution import corpus
from execution.machines import GPUS, NEON, SVE, X86
from execution.toolchain import BUILD, PLUGIN, ROOT, all_rules, llvm, run
from fuzz.programs import batch

CASES = sorted(ROOT.glob("test/Cases/*/*"))
# A sample of each kind, as all would take minutes.
LOOPS = sorted(ROOT.glob("bench/loops/*/*.c"))[::7] + sorted(ROOT.glob("bench/selects/*.c"))
LOOP_FLAGS = ["-ffreestanding", "-DRARE(c)=__builtin_expect(c, 0)"]


def flags_of(case: Path) -> list[str]:
    return str(re.findall(r"(?:FLAGS|LLC): (.*)", case.read_text())[0]).split()


def compilations() -> list[tuple[Path, list[str]]]:
    return [(case, flags_of(case)) for case in CASES if case.suffix != ".ll"] + [
        (loop, ["-O2", *machine.clang_flags, *LOOP_FLAGS])
        for loop, machine in zip(LOOPS, [X86[0], X86[2], NEON] * len(LOOPS))]


def sections(*command: object, stdin: str = "") -> dict[str, int]:
    """Code and constants by function, from a command that takes -o."""
    with tempfile.NamedTemporaryFile() as output:
        llvm(*map(str, command), "-o", output.name, stdin=stdin)
        listed = llvm("llvm-size", "-A", output.name).stdout
    return {name: int(size) for name, size in re.findall(r"^\.((?:text|rodata)\S*) +(\d+)", listed,
                                                         re.M)}


def instructions(source: Path, *flags: str) -> list[str]:
    # Without unwind tables, -g adds frame directives that LLVM schedules around.
    text = llvm("clang", *flags, "-fasynchronous-unwind-tables", "-S", source, "-o", "-").stdout
    return re.findall(r"^\t[a-z].*", re.sub(r"[ \t]+(//|;|# ).*", "", text), re.M)


def stock_lets_it_differ(source: Path, flags: list[str], selector: str) -> bool:
    """Whether the optimizer gave the same IR, and LLVM's own code generator is to blame."""
    plain, described = (llvm("clang", *flags, f"-fpass-plugin={PLUGIN}", level, "-S", "-emit-llvm",
                             source, "-o", "-").stdout for level in ("-g0", "-g"))

    def code(module: str) -> list[str]:
        with tempfile.NamedTemporaryFile("w", suffix=".ll") as file:
            file.write(module)
            file.flush()
            return instructions(Path(file.name), *flags, selector, "-w", "-Xclang",
                                "-disable-llvm-passes")

    stripped = llvm("opt", "-strip-debug", "-S", stdin=described).stdout
    return code(plain) == code(stripped) != code(described)


class DebugInformation(unittest.TestCase):
    def test_debug_information_changes_no_code(self) -> None:
        for source, flags in compilations():
            # Stock GlobalISel hangs on X86's vectors, and lets -g change AMDGPU's code.
            for selector in ["-fno-global-isel", "-fglobal-isel"][:1 + ("aarch64" in str(flags))]:
                options = [*flags, selector, f"-fpass-plugin={PLUGIN}"]
                plain, described = (instructions(source, *options, each) for each in ("-g0", "-g"))
                with self.subTest(source.name, selector=selector):
                    self.assertTrue(plain == described
                                    or stock_lets_it_differ(source, flags, selector))


class Properties(unittest.TestCase):
    def test_every_rule_is_in_the_reference(self) -> None:
        documented = re.findall(r"^### `(.*)`", (ROOT / "docs/rules.md").read_text(), re.M)
        self.assertCountEqual(documented, all_rules())

    def test_every_rule_has_negative_tests(self) -> None:
        tested = [path.stem for path in ROOT.glob("test/CodeGen/Preconditions/*.ll")]
        # Only clang runs this one; see Loops/refusals.c.
        self.assertCountEqual([*tested, "field-vectorize"], all_rules())

    def test_cases_shrink_or_stay(self) -> None:
        for case in CASES:
            with self.subTest(case.name):
                report = run(BUILD / "bin/recombine-diff", "--json", case, "--", *flags_of(case))
                functions = json.loads(report.stdout)["functions"]
                self.assertEqual(not functions, "KEEP" in case.read_text())
                for function in functions:
                    counts = function["instructions"]
                    # gfx942 fills what is saved with s_nop in a function this small.
                    self.assertLess(counts["plugin"], counts["stock"] + ("amdgpu" in case.name))

    def test_size_levels_never_grow(self) -> None:
        for number, (source, flags) in enumerate(compilations()):
            with self.subTest(source.name):
                command = ["clang", *flags, ("-Os", "-Oz")[number % 2], "-c", source]
                self.assertLessEqual(sum(sections(*command, f"-fpass-plugin={PLUGIN}").values()),
                                     sum(sections(*command).values()))

    def test_generated_programs_never_grow_under_optsize(self) -> None:
        for machine in (X86[0], X86[2], X86[4], NEON, SVE, GPUS[1]):
            # Stock LLVM cannot compile this for a vector that outgrows a register.
            bodies = [body for body in batch(1, machine, 150) if "last.active" not in body]
            module = corpus.module_of(bodies).replace(" {\n", " optsize {\n")
            command = ["llc", *machine.llc_flags, "-function-sections", "-filetype=obj"]
            stock = sections(*command, stdin=module)
            ours = sections(*command, f"-load-pass-plugin={PLUGIN}", stdin=module)
            with self.subTest(machine.name):
                self.assertEqual({name: (stock[name], size) for name, size in ours.items()
                                  if name.startswith("text") and size > stock[name]}, {})
                self.assertLessEqual(sum(ours.values()), sum(stock.values()))


unittest.main()
