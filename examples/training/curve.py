"""Draws a learning curve as SVG."""

Points = list[tuple[int, float]]
COLOURS = ("#c8641e", "#1f5fa8")


def chart(title: str, lines: dict[str, Points]) -> str:
    """Each line is a share, after so many decisions."""
    most = max(points[-1][0] for points in lines.values() if points) if any(lines.values()) else 1
    parts = [
        f'<path d="M60 {340 - 28 * n}h540" stroke="#ddd"/><text x="35" y="{344 - 28 * n}">{10 * n}%</text>'
        for n in range(11)
    ]
    tick = min(size * 10**power for power in range(12) for size in (1, 2, 5) if size * 10**power * 6 >= most)
    parts += [
        f'<text x="{60 + 540 * x / most:.1f}" y="360">{x / 1e6:g}</text>' for x in range(0, most + 1, tick)
    ]
    for index, (name, points) in enumerate(item for item in lines.items() if item[1]):
        path = " ".join(f"{60 + 540 * x / most:.1f},{340 - 280 * y:.1f}" for x, y in points)
        parts.append(
            f'<polyline points="{path}" fill="none" stroke="{COLOURS[index]}" stroke-width="2"/>'
            f'<text x="{195 + 270 * index}" y="48" fill="{COLOURS[index]}">{name}</text>'
        )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" font-family="sans-serif" '
        'font-size="13" text-anchor="middle"><rect width="640" height="400" fill="white"/>'
        f'<text x="330" y="24" font-size="15">{title}</text>'
        f'<text x="330" y="385">Millions of decisions</text>{"".join(parts)}</svg>\n'
    )
