"""The README's chart."""
from html import escape

ROW, LABELS, BARS = 26, 190, 480
COLOURS = ["#1f6feb", "#d29922"]


def draw(title: str, series: list[str], rows: list[tuple[str, list[float]]]) -> str:
    """Horizontal bars of speed-ups, one for each series in each row. The last row is bold."""
    most = int(max(max(values) for _, values in rows)) + 1
    unit, top = BARS / most, 56
    bottom = top + len(rows) * ROW
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{LABELS + BARS + 40}" '
             f'height="{bottom + 24}" font-family="sans-serif" font-size="11">',
             '<rect width="100%" height="100%" fill="white"/>',
             f'<text x="10" y="18" font-size="13" font-weight="bold">{escape(title)}</text>']
    for number, name in enumerate(series):
        x = LABELS + 170 * number
        parts += [f'<rect x="{x}" y="30" width="10" height="10" fill="{COLOURS[number]}"/>',
                  f'<text x="{x + 14}" y="39">{escape(name)}</text>']
    for factor in range(1, most + 1):
        x = round(LABELS + factor * unit)
        parts += [f'<path d="M{x} {top}V{bottom}" stroke="{"#999" if factor == 1 else "#ddd"}"/>',
                  f'<text x="{x}" y="{bottom + 14}" text-anchor="middle">{factor}x</text>']
    for row, (label, values) in enumerate(rows):
        y, weight = top + row * ROW, "bold" if row == len(rows) - 1 else "normal"
        parts.append(f'<text x="{LABELS - 6}" y="{y + 16}" text-anchor="end" '
                     f'font-weight="{weight}">{escape(label)}</text>')
        for number, value in enumerate(values):
            length, own = round(value * unit), y + 2 + 11 * number
            parts += [f'<rect x="{LABELS}" y="{own}" width="{length}" height="10" '
                      f'fill="{COLOURS[number]}"/>',
                      f'<text x="{LABELS + length - 3}" y="{own + 9}" text-anchor="end" '
                      f'font-size="10" font-weight="{weight}" fill="white">{value:.2f}</text>']
    return "\n".join([*parts, "</svg>\n"])
