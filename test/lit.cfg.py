import os
import sys

import lit.formats

root = os.path.dirname(__file__)
sys.path.insert(0, root)
from execution.machines import CPUS  # noqa: E402
from execution.toolchain import BUILD, LLVM_BIN, PLUGIN, ROOT  # noqa: E402

config = globals()["config"]
config.name = "Recombine"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".mir", ".c", ".cl", ".test"]
config.excludes = ["Cases", "Inputs", "execution", "fuzz"]
config.test_source_root = root
config.test_exec_root = str(BUILD / "test")
config.environment.update(
    PATH=os.pathsep.join([str(BUILD / "bin"), str(LLVM_BIN), os.environ["PATH"]]),
    PYTHONPATH=root, RECOMBINE_BUILD=str(BUILD), PLUGIN=str(PLUGIN),
    FILECHECK_OPTS="--allow-unused-prefixes")
for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "LD_PRELOAD"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
config.available_features.update(machine.name for machine in CPUS if machine.launchers)
config.substitutions += [
    ("%llc", f"llc -load-pass-plugin={PLUGIN}"),
    ("%clang", f"clang -fpass-plugin={PLUGIN}"),
    ("%unchanged", f"bash {root}/unchanged.sh"),
    ("%plugin", str(PLUGIN)),
    ("%build", str(BUILD)),
    ("%source", str(ROOT)),
    ("%python", sys.executable),
]
