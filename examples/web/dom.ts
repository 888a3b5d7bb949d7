export type Child = Node | string | false | null | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>;

/** Strings become text nodes, so a name in a scenario can never become markup. */
function nodesOf(child: Child): (Node | string)[] {
  if (!child) return [];
  return typeof child === "string" || child instanceof Node ? [child] : child.flatMap(nodesOf);
}

/** If this removes the focus, it goes to the control that now has the same name, or else to the board. */
export function fill(parent: Element, ...children: Child[]): void {
  const [nodes, focused] = [nodesOf(children), document.activeElement];
  const { childNodes } = parent;
  if (nodes.length === childNodes.length && nodes.every((node, index) => node === childNodes[index])) return;
  parent.replaceChildren(...nodes);
  if (!focused || focused === document.activeElement) return;
  const name = CSS.escape(focused.getAttribute("name") ?? "");
  const heirs = [focused, parent.querySelector(`[name="${name}"]`), document.querySelector(".window")];
  for (const heir of heirs)
    if (document.activeElement === document.body && heir instanceof HTMLElement)
      heir.focus({ preventScroll: true });
}

function dress<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, onclick: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** Shows a message across the top of the page; an empty one clears it. */
export function notify(message: string): void {
  document.querySelector("#notice")?.replaceChildren(message);
}

/** Runs `work` now, or once more after the run that is under way. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= running.then(() => {
      next = undefined;
      return work();
    });
    running = next.catch(() => undefined);
    return next;
  };
}

let isSpent = false;

/** The rest of a double click, or of a key held down, must not fall on whatever a move brings up next. */
export function spendGesture(): void {
  isSpent = true;
}

function dropSpent(event: MouseEvent | KeyboardEvent): void {
  isSpent &&= event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
  const isHeld = event instanceof KeyboardEvent && event.repeat && event.key === "Enter";
  if (!isSpent && (!isHeld || event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", dropSpent, { capture: true });
addEventListener("keydown", dropSpent, { capture: true });
