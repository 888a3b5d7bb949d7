// The armies' symbols, each drawn about (0, 0) or along a line of pixels.
import { INK, type Markup, PAPER, svg } from "../../../sdk/index.js";
import type { Point } from "../chart.js";

export const BATTLE = svg`<path d="M0-13l3 7 8-4-3 7 6 5-8 1 1 8-7-5-6 6v-8l-8-2 7-5-4-8 8 3z" fill="#f0e442" stroke="${INK}"/>`;

export function courier(colour: string): Markup {
  return svg`<path d="M0-4l4 4-4 4-4-4z" fill="${colour}" stroke="${PAPER}"/>`;
}

/** A screen has a radius, in pixels. */
export function party(colour: string, radius: number): Markup {
  const screen =
    radius > 0 && svg`<circle r="${radius}" fill="none" stroke="${colour}" stroke-dasharray="1 3"/>`;
  return svg`${screen}<path d="M0-5l5 9h-10z" fill="${PAPER}" stroke="${colour}" stroke-width="1.5"/>`;
}

export function flag(colour: string): Markup {
  return svg`<path d="M-6 5.5v-11h13l-3 3.5 3 3.5h-13" fill="${colour}" stroke="${INK}"/>`;
}

/** The usual signs: a cross for infantry, and a stroke for cavalry. A sighted enemy's is hollow. */
export function formationSign(colour: string, isMounted: boolean, isSighted: boolean): Markup {
  const [fill, ink] = isSighted ? [PAPER, colour] : [colour, PAPER];
  return svg`<g><path d="M-8-5h16v10h-16z" fill="${fill}" stroke="${colour}" stroke-width="1.5"/><path d="M-8 5l16-10${!isMounted && "m0 10l-16-10"}" stroke="${ink}" stroke-width="1.2"/></g>`;
}

function along(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function columnSign(colour: string, points: readonly Point[]): Markup {
  return svg`<polyline points="${along(points)}" fill="none" stroke="${colour}" stroke-width="6" stroke-opacity="0.75" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** It ends in an arrow. */
export function routeSign(colour: string, points: readonly Point[]): Markup {
  const [from, to] = points.slice(-2) as [Point, Point];
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return svg`<polyline points="${along(points)}" fill="none" stroke="${colour}" stroke-width="3" stroke-dasharray="7 4"/><path d="M-4 0l-11-6v12z" transform="translate(${to.x} ${to.y}) rotate(${degrees})" fill="${colour}"/>`;
}
