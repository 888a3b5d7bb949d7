// Shapes in a board's own units: centimetres, kilometres, or the distance from a hex's centre to its corner.

export interface Point {
  x: number;
  y: number;
}

export interface Hex {
  q: number;
  r: number;
}

const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"];

export const centre = ({ q, r }: Hex): Point => ({ x: 1.5 * q, y: Math.sqrt(3) * (r + q / 2) });
export const headingOf = (facing: string): number => 60 * FACINGS.indexOf(facing);
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

// These four give the `d` of an SVG path.
export const line = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x},${y}`).join("L")}`;
export const polygon = (points: readonly Point[]): string => `${line(points)}z`;
export const hexagon = ({ x, y }: Point): string => `M${x - 1},${y}l.5-.866h1l.5 .866l-.5 .866h-1z`;
export const hexagons = (hexes: readonly Hex[]): string => hexes.map(centre).map(hexagon).join("");

export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

/** How far `to` lies from `from` along a heading. */
export function along(from: Point, to: Point, heading: number): number {
  const angle = (heading * Math.PI) / 180;
  return (to.x - from.x) * Math.sin(angle) - (to.y - from.y) * Math.cos(angle);
}

/** The point of a convex area that is nearest to `to`. Its corners run clockwise. */
export function nearestIn(corners: readonly Point[], to: Point): Point {
  const sides = corners.map((from, index) => {
    const next = corners[(index + 1) % corners.length] ?? from;
    const [dx, dy, x, y] = [next.x - from.x, next.y - from.y, to.x - from.x, to.y - from.y];
    const part = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    return { isInside: dx * y > dy * x, foot: { x: from.x + part * dx, y: from.y + part * dy } };
  });
  if (sides.every(({ isInside }) => isInside)) return to;
  return least(sides, ({ foot }) => distance(foot, to))?.foot ?? to;
}
