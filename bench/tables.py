"""Markdown tables of ratios."""
from statistics import geometric_mean
from typing import Iterable, Mapping, Optional, Sequence, Union

Cell = Union[str, float, None]
# Speed over stock, over the best peer, and as a share of hand-written code's.
Figures = tuple[float, float, Optional[float]]
FIGURES = ["over stock", "over the best peer", "share of hand-written"]


def show(title: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
    texts = [list(header), *([f"{cell:.2f}" if isinstance(cell, (int, float)) else cell or ""
                              for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*texts)]
    texts.insert(1, ["-" * width for width in widths])
    print(f"\n### {title}\n")
    for row in texts:
        print("| " + " | ".join(text.ljust(width) for text, width in zip(row, widths)) + " |",
              flush=True)


def means(rows: Iterable[Sequence[Optional[float]]]) -> list[Optional[float]]:
    """Of each column's figures, where it has any."""
    columns = [[each for each in column if each] for column in zip(*rows)]
    return [geometric_mean(column) if column else None for column in columns]


def with_summary(ratios: Mapping[str, Sequence[Optional[float]]]) -> list[list[Cell]]:
    """Adds a geomean for each folder among the names, and for all; and the least."""
    rows: list[list[Cell]] = [[name, *values] for name, values in ratios.items()]
    folders = {name[:end + 1] for name in ratios
               for end, letter in enumerate(name) if letter == "/"}
    for folder in [*sorted(folders), ""]:
        within = [values for name, values in ratios.items() if name.startswith(folder)]
        rows.append([f"**geomean** {folder} of {len(within)}", *means(within)])
    return [*rows, ["**least**", *(min(filter(None, column), default=None)
                                   for column in zip(*ratios.values()))]]
