// Any ruleset's pictures as one looping SVG. It runs no script, so it plays in an <img> too.
import { attribute, descendants, type Element, parseElement } from "./elements.js";
import { shorten, svg } from "./markup.js";
import { FAINT, FONTS, INK, MARGIN, PAPER } from "./sheet.js";

export interface Frame {
  picture: string;
  /** What has just happened, a sentence each. */
  caption: readonly string[];
}

export const CAPTION_LINES = 4;
const LINE_HEIGHT = 18;
const CHARACTER_WIDTH = 6.6;
const BAR_HEIGHT = 4;
/** The last frame stays this many times as long as the others. */
const FINAL_HOLD = 5;
/** A reference to anything shorter would save nothing. */
const SHORTEST_SHARED = 48;
const CONTAINERS = ["g", "svg"];
const SHAREABLE = ["g", "svg", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"];

/** Frames repeat most of each other, so what occurs twice is written once. */
class Library {
  readonly definitions: string[] = [];
  private readonly counts = new Map<string, number>();
  private readonly references = new Map<string, string>();
  private readonly ids = new Map<string, string>();

  add(picture: string): Element {
    const root = parseElement(this.withOwnIds(picture));
    this.count(root);
    return root;
  }

  write(element: Element): string {
    const { name, text } = element;
    if (attribute(element, "id") !== undefined) return this.define(element, SHAREABLE.includes(name));
    if (name === "defs") return element.children.map((child) => this.define(child, false)).join("");
    if (!SHAREABLE.includes(name) || text.length < SHORTEST_SHARED) return text;
    if ((this.counts.get(text) ?? 0) < 2) return this.writeOut(element);
    let reference = this.references.get(text);
    if (reference === undefined) {
      const inner = this.writeOut(element);
      const id = `s${this.references.size.toString(36)}`;
      this.definitions.push(inner.replace(`<${name}`, `<${name} id="${id}"`));
      reference = `<use href="#${id}"/>`;
      this.references.set(text, reference);
    }
    return reference;
  }

  private writeOut({ name, opening, children, text }: Element): string {
    if (!CONTAINERS.includes(name) || children.length === 0) return text;
    return `${opening}${children.map((child) => this.write(child)).join("")}</${name}>`;
  }

  /** A pattern or a clip must stand outside the frames, since a hidden one paints nothing. */
  private define(element: Element, isDrawn: boolean): string {
    if (!this.references.has(element.text)) this.definitions.push(element.text);
    this.references.set(element.text, "");
    return isDrawn ? `<use href="#${attribute(element, "id")}"/>` : "";
  }

  private count({ name, text, children }: Element): void {
    const count = (this.counts.get(text) ?? 0) + 1;
    this.counts.set(text, count);
    if (count === 1 && CONTAINERS.includes(name)) for (const child of children) this.count(child);
  }

  /** Two frames may give one id to different things. */
  private withOwnIds(picture: string): string {
    if (!picture.includes(' id="')) return picture;
    const renamed = new Map<string, string>();
    for (const element of descendants(parseElement(picture))) {
      const id = attribute(element, "id");
      if (id === undefined) continue;
      const own = this.ids.get(element.text) ?? `${id}-${this.ids.size}`;
      this.ids.set(element.text, own);
      renamed.set(id, own);
    }
    return picture.replace(/(?<= id="|href="#|="url\(#)[^")]+/g, (id) => renamed.get(id) ?? id);
  }
}

function drawCaption(caption: readonly string[], top: number, width: number): string {
  const lines =
    caption.length > CAPTION_LINES ? [caption[0] ?? "", "…", ...caption.slice(2 - CAPTION_LINES)] : caption;
  const characters = Math.floor((width - 2 * MARGIN) / CHARACTER_WIDTH);
  return svg`${lines.map(
    (line, index) =>
      svg`<text x="${MARGIN}" y="${top + (index + 1) * LINE_HEIGHT}">${shorten(line, characters)}</text>`,
  )}`.text;
}

/** A reader that does not animate shows the last frame. */
export function animate(title: string, frames: readonly Frame[], secondsAFrame: number): string {
  const library = new Library();
  const roots = frames.map(({ picture }) => library.add(picture));
  const largest = (key: string): number => Math.max(...roots.map((root) => Number(attribute(root, key))));
  const [width, captionTop] = [largest("width"), largest("height")];
  const barTop = captionTop + (CAPTION_LINES + 0.5) * LINE_HEIGHT;
  const height = barTop + BAR_HEIGHT;
  const beats = frames.length - 1 + FINAL_HOLD;
  const loop = `dur="${Number((beats * secondsAFrame).toFixed(3))}s" repeatCount="indefinite"`;
  const timeOf = (beat: number): number => Number((beat / beats).toFixed(6));

  const drawn = roots.map((root, index) => {
    const isLast = index === roots.length - 1;
    const timing = isLast
      ? `values="none;inline" keyTimes="0;${timeOf(index)}"`
      : `values="none;inline;none" keyTimes="0;${timeOf(index)};${timeOf(index + 1)}"`;
    const parts = root.children
      .filter(({ name }) => name && name !== "title")
      .map((part) => library.write(part));
    const caption = drawCaption(frames[index]?.caption ?? [], captionTop, width);
    return `<g${isLast ? "" : ' display="none"'}><animate attributeName="display" calcMode="discrete" ${timing} ${loop}/>${parts.join("")}<g font-size="12">${caption}</g></g>`;
  });
  const head = svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" font-family="${FONTS}" fill="${INK}">
<title>${title}</title>
<rect width="${width}" height="${height}" fill="${PAPER}"/>`;
  const sweep = `<animate attributeName="width" values="0;${width};${width}" keyTimes="0;${timeOf(frames.length - 1)};1" ${loop}/>`;
  const bar = `<rect y="${barTop}" width="${width}" height="${BAR_HEIGHT}" fill="${FAINT}">${sweep}</rect>`;
  return [head.text, `<defs>${library.definitions.join("\n")}</defs>`, ...drawn, bar, "</svg>\n"].join("\n");
}
