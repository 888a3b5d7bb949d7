// Takes apart the SVG that `svg` wrote. It has no comments, and every < and > in its text is escaped.

export interface Element {
  /** Empty for text. */
  name: string;
  /** Its opening tag, or the text. */
  opening: string;
  children: Element[];
  /** The whole of it. */
  text: string;
}

export function parseElement(source: string): Element {
  const top: Element = { name: "", opening: "", children: [], text: "" };
  const open = [{ element: top, start: 0 }];
  for (const { 0: token, 1: name = "", index } of source.matchAll(/<\/?([\w:-]+)[^>]*>|[^<]+/g)) {
    if (token.startsWith("</")) {
      const closed = open.pop();
      if (closed) closed.element.text = source.slice(closed.start, index + token.length);
      continue;
    }
    const element: Element = { name, opening: token, children: [], text: token };
    open.at(-1)?.element.children.push(element);
    if (name && !token.endsWith("/>")) open.push({ element, start: index });
  }
  return top.children.find(({ name }) => name) ?? top;
}

export function attribute({ name, opening }: Element, key: string): string | undefined {
  return name ? opening.split(` ${key}="`)[1]?.split('"')[0] : undefined;
}

export function* descendants(element: Element): Generator<Element> {
  yield element;
  for (const child of element.children) yield* descendants(child);
}
