"""The README's chart."""
from html import escape

ROW, LABELS, UNIT = 16, 170, 110
COLOURS = ["#1f6feb", "#d29922"]


def draw(title: str, series: list[str], rows: list[tuple[str, list[float]]]) -> str:
    """Horizontal bars of speed-ups, one for each series in each row."""
    most = int(max(max(values) for _, values in rows)) + 1
    width, top = LABELS + most * UNIT + 40, 56
    bottom = top + len(rows) * ROW
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 24}" '
             'font-family="sans-serif" font-size="11">',
             '<rect width="100%" height="100%" fill="white"/>',
             f'<text x="10" y="18" font-size="13" font-weight="bold">{escape(title)}</text>']
    for number, name in enumerate(series):
        x = LABELS + 170 * number
        parts += [f'<rect x="{x}" y="30" width="10" height="10" fill="{COLOURS[number]}"/>',
                  f'<text x="{x + 14}" y="39">{escape(name)}</text>']
    for factor in range(1, most + 1):
        x = LABELS + factor * UNIT
        parts += [f'<path d="M{x} {top}V{bottom}" stroke="{"#444" if factor == 1 else "#ddd"}"/>',
                  f'<text x="{x}" y="{bottom + 14}" text-anchor="middle">{factor}x</text>']
    for row, (label, values) in enumerate(rows):
        y = top + row * ROW
        parts.append(f'<text x="{LABELS - 6}" y="{y + 11}" text-anchor="end">'
                     f'{escape(label)}</text>')
        parts += [f'<rect x="{LABELS}" y="{y + 2 + 6 * number}" width="{value * UNIT:.0f}" '
                  f'height="6" fill="{COLOURS[number]}"/>' for number, value in enumerate(values)]
    return "\n".join([*parts, "</svg>\n"])
