"""Times calls with recombine-diff."""
import json
from dataclasses import dataclass
from typing import Optional, Sequence

from .toolchain import BUILD, Argument, run

DIFF = BUILD / "bin/recombine-diff"
# Without these, two builds with the same instructions can differ by a tenth.
ALIGNED = ["-falign-functions=64", "-falign-loops=64"]


@dataclass
class Timing:
    """Of one call. A peer whose result differs has no speed-up."""
    plugin_time: float
    stock_time: float
    over_stock: float
    over_peers: list[Optional[float]]

    @property
    def over_best(self) -> float:
        return min([self.over_stock, *filter(None, self.over_peers)])


def time_calls(source: Argument, calls: Sequence[str], flags: Sequence[str],
               peers: Sequence[str] = (), options: Sequence[str] = ()) -> list[Timing]:
    printed = run(DIFF, source, "--json", *(f"--time={call}" for call in calls),
                  *(f"--peer={peer}" for peer in peers), *options, "--", *ALIGNED, *flags,
                  timeout=1800).stdout
    timings = []
    for call in json.loads(printed)["calls"]:
        stock, plugin, *others = call["builds"]
        timings.append(Timing(plugin["time"], stock["time"], stock["speedup"],
                              [peer["speedup"] for peer in others]))
    return timings
