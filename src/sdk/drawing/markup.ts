/** SVG that is already safe. Only `svg` makes it. */
class Markup {
  constructor(readonly text: string) {}
}

export type { Markup };
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  if (typeof content === "string")
    return content.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return content ? content.map(render).join("") : "";
}

/** A template that escapes every string put into it, so users' text stays text. Numbers keep two decimals. */
export function svg(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(""));
}

/** Cuts a label that would run over its neighbours. */
export function shorten(text: string, characters: number): string {
  const letters = [...text];
  return letters.length > characters ? `${letters.slice(0, characters - 1).join("")}…` : text;
}
