// Buttons that choose among the moves to one place.
import { button, type Child, html } from "./dom.js";
import type { Choice } from "./sketch.js";
import { term } from "./words.js";

/** Turning one dial changes the others as little as it can. */
export function dials(
  chosen: Choice,
  choices: readonly Choice[],
  choose: (choice?: Choice) => unknown,
): Child {
  const set = Object.entries(chosen.dials ?? {});
  const likeness = (other: Choice): number =>
    set.filter(([name, value]) => other.dials?.[name] === value).length;
  const likest = choices.toSorted((a, b) => likeness(b) - likeness(a));
  return set.map(([name, current]) => {
    const values = [...new Set(choices.map((choice) => choice.dials?.[name]))];
    const isHeading = name === "heading";
    // Headings run from left to right of the one first offered.
    const rank = (value: unknown): number =>
      isHeading ? (Number(value) - Number(values[0]) + 540) % 360 : Number(value);
    const options = values
      .toSorted((a, b) => rank(a) - rank(b))
      .map((value) => {
        const choice = likest.find((other) => other.dials?.[name] === value);
        const text = `${value}${isHeading || name === "endTurn" ? "°" : ""}`;
        const label = isHeading ? html("span", { class: "needle", style: `rotate: ${value}deg` }, "↑") : text;
        return button(label, () => choose(choice), {
          name: `${name} ${value}`,
          class: choice?.move?.fatal && "fatal",
          "aria-label": text,
          "aria-pressed": String(value === current),
        });
      });
    return values.length > 1 && html("fieldset", {}, html("legend", {}, term(name)), options);
  });
}
