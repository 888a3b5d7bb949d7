// Pan and zoom, by mouse, wheel and fingers. All the pictures in the window show the same part of their boards.
import { distance, type Point } from "./geometry.js";

const MAX_ZOOM = 4;
const OPENING_ZOOM = 1.4;
// In pixels of the screen:
const MARGIN = 36;
const LEAST_DRAG = 6;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export class Camera {
  /** Whether the latest press moved the picture, and so was no click. */
  hasDragged = false;
  private pictures: SVGSVGElement[] = [];
  private bounds = new DOMRect();
  private centre = { x: 0, y: 0 };
  /** Pixels of the screen to one of the picture. It is never less than shows the whole. */
  private zoom = 0;
  private hasFramed = false;

  constructor(window: HTMLElement) {
    const fingers = new Map<number, Point>();
    window.addEventListener("pointerdown", ({ pointerId, x, y, isPrimary }) => {
      if (isPrimary) fingers.clear();
      this.hasDragged = !isPrimary;
      fingers.set(pointerId, { x, y });
    });
    window.addEventListener("pointermove", ({ pointerId, x, y, buttons }) => {
      const [from, to] = [fingers.get(pointerId), { x, y }];
      if (!from || !buttons || (!this.hasDragged && distance(from, to) < LEAST_DRAG)) return;
      this.hasDragged = true;
      window.setPointerCapture(pointerId);
      fingers.set(pointerId, to);
      const other = [...fingers.values()].find((finger) => finger !== to);
      if (other) this.zoomBy(distance(to, other) / distance(from, other) || 1, other);
      else this.panBy(from.x - x, from.y - y);
    });
    window.addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
    window.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(0.998 ** event.deltaY, event);
    });
    new ResizeObserver(() => this.apply()).observe(window);
  }

  watch(pictures: SVGSVGElement[], bounds: DOMRect): void {
    this.pictures = pictures;
    this.bounds = bounds;
    this.apply();
  }

  /** Shows the whole board, and lets the next `frame` zoom again. */
  reset(): void {
    this.hasFramed = false;
    this.zoomBy(0);
  }

  /** `about`, a point of the screen, stays where it is. */
  zoomBy(factor: number, about?: Point): void {
    const { x, y, width, height } = this.pane(about);
    const [dx, dy] = about ? [about.x - x - width / 2, about.y - y - height / 2] : [0, 0];
    const before = this.zoom;
    this.zoom *= factor;
    this.apply();
    this.panBy(dx * (this.zoom / before - 1), dy * (this.zoom / before - 1));
  }

  panBy(dx: number, dy: number): void {
    this.centre = { x: this.centre.x + dx / this.zoom, y: this.centre.y + dy / this.zoom };
    this.apply();
  }

  /** Shows all of `needed`, and as much of `wanted` as it can. Only the first call zooms, and to `legible` at least. */
  frame(needed: readonly Element[], wanted: readonly Element[], legible: number): void {
    if (needed.length === 0 && (this.hasFramed || wanted.length === 0)) return;
    const pane = this.pane();
    const fit = ({ width, height }: DOMRect): number =>
      this.zoom * Math.min((pane.width - 3 * MARGIN) / width, (pane.height - 3 * MARGIN) / height);
    const all = [...needed, ...wanted];
    // With nothing needed, any one will do: the middle of a scattered army may be empty.
    const vital = needed.length > 0 ? needed : wanted.slice(0, 1);
    if (!this.hasFramed)
      this.zoomBy(Math.min(fit(boxOf(vital)), clamp(fit(boxOf(all)), legible, OPENING_ZOOM)) / this.zoom);
    const [part, whole] = [boxOf(vital), boxOf(all)];
    const shift = (start: "left" | "top", end: "right" | "bottom"): number => {
      const [least, most] = [part[end] - pane[end], part[start] - pane[start]];
      if (this.hasFramed && least <= 0 && most >= 0) return 0;
      const edges = [whole[end] - pane[end] + MARGIN, whole[start] - pane[start] - MARGIN];
      const middles = all.map((one) => boxOf([one])).map((box) => box[start] + box[end]);
      const mean = (middles.reduce((a, b) => a + b) / all.length - pane[start] - pane[end]) / 2;
      return clamp(clamp(mean, Math.min(...edges), Math.max(...edges)), least + MARGIN, most - MARGIN);
    };
    this.panBy(shift("left", "right"), shift("top", "bottom"));
    this.hasFramed = true;
  }

  private pane(at?: Point): DOMRect {
    const panes = this.pictures.map((picture) => picture.getBoundingClientRect());
    return panes.findLast(({ x, y }) => at && at.x >= x && at.y >= y) ?? panes[0] ?? new DOMRect();
  }

  private apply(): void {
    const { width, height } = this.pane();
    if (width === 0 || height === 0) return;
    const { bounds } = this;
    this.zoom = clamp(this.zoom, Math.min(width / bounds.width, height / bounds.height), MAX_ZOOM);
    const [across, down] = [width / this.zoom, height / this.zoom];
    const within = (value: number, from: number, length: number, seen: number): number =>
      seen >= length ? from + length / 2 : clamp(value, from + seen / 2, from + length - seen / 2);
    const x = within(this.centre.x, bounds.x, bounds.width, across);
    const y = within(this.centre.y, bounds.y, bounds.height, down);
    this.centre = { x, y };
    for (const picture of this.pictures) {
      picture.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
      picture.style.setProperty("--zoom", String(this.zoom));
    }
  }
}

function boxOf(elements: readonly Element[]): DOMRect {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const right = Math.max(...boxes.map((box) => box.right));
  return new DOMRect(left, top, right - left, Math.max(...boxes.map((box) => box.bottom)) - top);
}
