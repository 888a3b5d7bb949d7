// The server's picture of any ruleset, with layers over it in the board's own units. See docs/pictures.md.
import { Camera } from "./camera.js";
import { button, type Child, fill, html, svg } from "./dom.js";
import { distance, least, type Point } from "./geometry.js";
import { words } from "./words.js";

const ZOOM_STEP = 1.4;
// In pixels of the screen:
const SLACK = matchMedia("(pointer: coarse)").matches ? 20 : 14;
const KEY_STEP = 16;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where the player points. */
export interface Spot {
  at: Point;
  unit: string | undefined;
  /** The town whose name he points at. */
  town?: string | undefined;
  /** How far he may be off, in the board's units. */
  slack: number;
}

/** A mark that keeps its size on the screen. */
export function sign({ x, y }: Point, attributes: Record<string, string>, ...children: Child[]): SVGElement {
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, ...attributes },
    svg("g", { class: "sign" }, children),
  );
}

const part = (picture: Element, name: string): SVGGraphicsElement | null =>
  picture.querySelector(`[data-part="${name}"]`);

/** It marks a unit, and takes the clicks between its strokes. */
function haloOf(unit: SVGGraphicsElement): SVGElement {
  const { x, y, width, height } = unit.getBBox();
  return unit.querySelector("text")
    ? svg("rect", { class: "halo", x: x - 2, y: y - 1, width: width + 4, height: height + 2, rx: 3 })
    : svg("circle", { class: "halo", r: Math.max(width, height) / 2 + 2 });
}

export class Board {
  readonly layers = {
    marks: svg("g", { class: "marks" }),
    hovered: svg("g", { class: "hovered" }),
    chosen: svg("g", { class: "chosen" }),
    cursor: svg("g", { class: "cursor" }),
  };
  /** The drawing of each unit in the first picture, by its key. */
  units = new Map<string, SVGGraphicsElement>();
  onHover: (spot: Spot | null) => unknown = () => undefined;
  onPick: (spot: Spot) => unknown = () => undefined;
  private readonly overlay = svg("g", { class: "overlay" }, Object.values(this.layers));
  private readonly window = html("div", {
    class: "window",
    tabindex: 0,
    role: "application",
    "aria-label": words.board,
  });
  readonly camera = new Camera(this.window);
  private readonly legend = html("div", { class: "row" });
  readonly element = html(
    "section",
    { class: "card board" },
    this.window,
    html(
      "div",
      { class: "foot" },
      html("details", { class: "legend" }, html("summary", {}, words.legend), this.legend),
      button("+", () => this.camera.zoomBy(ZOOM_STEP), { "aria-label": words.zoomIn }),
      button("−", () => this.camera.zoomBy(1 / ZOOM_STEP), { "aria-label": words.zoomOut }),
      button("▣", () => this.camera.zoomBy(0), { "aria-label": words.zoomAll }),
    ),
  );
  /** Where the arrow keys point. */
  cursor: Point | undefined;

  constructor() {
    const { window } = this;
    window.addEventListener("pointermove", (event) => event.buttons || this.onHover(this.spotAt(event)));
    window.addEventListener("pointerleave", () => this.onHover(null));
    window.addEventListener("click", (event) => this.camera.hasDragged || this.onPick(this.spotAt(event)));
    window.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Shows pictures side by side. The server has escaped all that users wrote in them. */
  show(...sources: string[]): void {
    const pictures = sources.flatMap(
      (source) => new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg") ?? [],
    );
    const caption = (picture: Element): Child =>
      html("figcaption", {}, part(picture, "subtitle")?.textContent);
    fill(
      this.window,
      pictures.map((picture) => html("figure", {}, caption(picture), picture)),
    );
    const [first] = pictures;
    if (!first) return;
    const { width, height } = first.viewBox.baseVal;
    const top = part(first, "subtitle")?.getBBox();
    const [from, to] = [top ? top.y + top.height : 0, part(first, "legend")?.getBBox().y || height];
    const entries = [...(part(first, "legend")?.children ?? [])].map((entry) => {
      entry.removeAttribute("transform");
      return svg("svg", { viewBox: "-14 -13 210 26", width: 210, height: 26 }, entry);
    });
    fill(this.legend, entries, html("small", {}, part(first, "note")?.textContent));
    for (const picture of pictures) {
      const board = part(picture, "board");
      if (board) fill(picture, board);
    }
    const scale = part(first, "board")?.dataset.scale ?? "1";
    this.overlay.setAttribute("transform", `scale(${scale})`);
    this.overlay.style.setProperty("--scale", scale);
    part(first, "board")?.append(this.overlay);
    this.camera.watch(pictures, new DOMRect(0, from, width, to - from));

    const units = [...first.querySelectorAll<SVGGraphicsElement>("[data-unit]")];
    this.units = new Map(units.map((unit) => [unit.dataset.unit ?? "", unit]));
    const halos = units.map(haloOf);
    for (const [index, unit] of units.entries()) unit.prepend(halos[index] ?? "");
  }

  /** Where a unit is drawn. */
  placeOf(key: string): Point | undefined {
    const matrix = this.units.get(key)?.getScreenCTM();
    return matrix ? this.fromScreen({ x: matrix.e, y: matrix.f }) : undefined;
  }

  private fromScreen({ x, y }: Point): Point {
    const point = new DOMPoint(x, y).matrixTransform(this.overlay.getScreenCTM()?.inverse());
    return { x: point.x, y: point.y };
  }

  private spotAt(screen: Point): Spot {
    const at = this.fromScreen(screen);
    const slack = SLACK / (this.overlay.getScreenCTM()?.a ?? 1);
    const away = (key: string): number => distance(this.placeOf(key) ?? at, at);
    const elements = document.elementsFromPoint(screen.x, screen.y);
    const marked = (name: string): string[] =>
      elements.flatMap((element) => element.closest(`[${name}]`)?.getAttribute(name) ?? []);
    const under = marked("data-unit");
    const near = under.length > 0 ? under : [...this.units.keys()].filter((key) => away(key) < slack);
    return { at, slack, unit: least(near, away), town: marked("data-town")[0] };
  }

  /** The arrows move a cursor, which points as a mouse does, and Enter clicks. */
  private onKey(event: KeyboardEvent): void {
    const [dx, dy] = ARROWS[event.key] ?? [0, 0];
    const isClick = event.key === "Enter" || event.key === " ";
    if (dx === 0 && dy === 0 && !isClick) return;
    event.preventDefault();
    const pane = this.window.getBoundingClientRect();
    const from = this.cursor
      ? DOMPoint.fromPoint(this.cursor).matrixTransform(this.overlay.getScreenCTM() ?? undefined)
      : { x: pane.x + pane.width / 2, y: pane.y + pane.height / 2 };
    const step = event.shiftKey ? KEY_STEP / 4 : KEY_STEP;
    const spot = this.spotAt({ x: from.x + step * dx, y: from.y + step * dy });
    this.cursor = spot.at;
    fill(this.layers.cursor, sign(spot.at, {}, svg("path", { d: "M-10 0h20M0-10v20" })));
    this.camera.frame([this.layers.cursor], [], 1);
    if (isClick) this.onPick(spot);
    else this.onHover(spot);
  }
}
