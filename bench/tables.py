"""Markdown tables of ratios."""
from statistics import geometric_mean
from typing import Sequence, Union

Cell = Union[str, float]


def show(title: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
    texts = [list(header), *([cell if isinstance(cell, str) else f"{cell:.2f}" for cell in row]
                             for row in rows)]
    widths = [max(map(len, column)) for column in zip(*texts)]
    texts.insert(1, ["-" * width for width in widths])
    print(f"\n### {title}\n")
    for row in texts:
        print("| " + " | ".join(text.ljust(width) for text, width in zip(row, widths)) + " |",
              flush=True)


def with_summary(ratios: dict[str, list[float]]) -> list[list[Cell]]:
    """Adds a geomean for each folder among the names, and for all; and the least."""
    rows: list[list[Cell]] = [[name, *values] for name, values in ratios.items()]
    folders = sorted({name.split("/")[0] + "/" for name in ratios if "/" in name})
    for folder in [*folders, ""]:
        columns = zip(*(values for name, values in ratios.items() if name.startswith(folder)))
        rows.append([f"**geomean** {folder}".strip(), *map(geometric_mean, columns)])
    return [*rows, ["**least**", *(min(column) for column in zip(*ratios.values()))]]
