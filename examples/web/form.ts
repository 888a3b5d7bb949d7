// A form from fields given as data: those of a campaign's orders, or of its umpire's acts.
import type { OrderForm } from "./api.js";
import { type Child, html } from "./dom.js";
import type { Point } from "./geometry.js";
import { term, words } from "./words.js";

type OrderField = OrderForm["fields"][number];
export type Field = Pick<OrderField, "name" | "type"> & Partial<OrderField>;
export type Values = Record<string, unknown>;

export function select<T>(
  name: string,
  options: readonly (readonly [value: T, text: string])[],
  current: unknown,
  set: (value: T) => void,
): HTMLSelectElement {
  const isCurrent = (value: T): boolean => JSON.stringify(value) === JSON.stringify(current);
  const element = html(
    "select",
    { name },
    options.map(([value, text]) =>
      html("option", { selected: isCurrent(value), value: value === undefined && "" }, text),
    ),
  );
  element.addEventListener("change", () => set(options[element.selectedIndex]?.[0] as T));
  return element;
}

/** `set` is told each new value, and undefined for none. */
function control(field: Field, value: unknown, set: (value: unknown) => void): HTMLElement {
  const { name, type, choices, bridges, maxItems, min, max, step, earliest } = field;
  const input = (
    attributes: Record<string, string | number | boolean | null | undefined>,
  ): HTMLInputElement =>
    html("input", { name, value: value === undefined ? null : String(value), ...attributes });
  const watched = <E extends HTMLElement>(element: E, read: (element: E) => unknown): E => {
    element.addEventListener("input", () => set(read(element) || undefined));
    return element;
  };
  if (type === "BOOLEAN")
    return watched(input({ type: "checkbox", checked: value === true }), (box) => box.checked);
  if (type === "TIME")
    return watched(input({ type: "datetime-local", min: earliest, step: 900 }), (time) => time.value);
  if (type === "TEXT")
    return watched(
      html("textarea", { name, maxlength: max, rows: 3 }, value as string),
      (text) => text.value,
    );
  if (type === "INT") {
    const number = input({ type: "number", min, max, step, placeholder: max ? `${min}–${max}` : null });
    number.addEventListener("input", () => set(number.value ? number.valueAsNumber : undefined));
    return number;
  }
  if (type === "POINT") {
    const point = value as Point | undefined;
    return html("output", {}, point ? `${point.x}, ${point.y}` : words.clickMap);
  }
  if (type !== "TOWN" && maxItems && maxItems > 1) {
    let ticked = (value ?? []) as string[];
    const box = (key: string): Child => {
      const onchange = (): void => {
        ticked = ticked.includes(key) ? ticked.filter((other) => other !== key) : [...ticked, key];
        set(ticked.length > 0 ? ticked : undefined);
      };
      const tick = input({ type: "checkbox", value: key, checked: ticked.includes(key) });
      return html("label", { class: "choice", onchange }, tick, key);
    };
    return html("span", { class: "row" }, choices?.map(box));
  }
  const options: [unknown, string][] =
    bridges?.map(({ from, to }) => [[from, to], `${from} – ${to}`]) ??
    (choices ?? []).map((key) => [maxItems ? [key] : key, type === "ENUM" ? term(key) : key]);
  return select(name, [[undefined, "—"], ...options], value, set);
}

export function fieldRow(field: Field, value: unknown, set: (value: unknown) => void): HTMLElement {
  const element = control(field, value, set);
  element.toggleAttribute("required", Boolean(field.required) && !field.alternatives?.length);
  const tag = element.matches(".row") ? "div" : "label";
  return html(tag, { class: "field" }, html("span", {}, term(field.name)), element);
}
