// Each shape points north and fits a base of radius 10.
import { type Markup, PAPER, svg } from "../../sdk/index.js";
import type { AircraftClass } from "./catalogue.js";

const FINS = "M0 4l4.6 4.6h-9.2z";
const OUTLINES: Record<AircraftClass, string> = {
  rigid: `${FINS}M0-10c2.2 1 2.8 3 2.8 5v7c0 3-1.4 6-2.8 8c-1.4-2-2.8-5-2.8-8v-7c0-2 .6-4 2.8-5z`,
  semiRigid: `${FINS}M0-10c3 1 4 4 4 7c0 5-2 10-4 13c-2-3-4-8-4-13c0-3 1-6 4-7z`,
  nonRigid: `${FINS}M0-9c4 0 5.5 4 5.5 7c0 4-3 9-5.5 11c-2.5-2-5.5-7-5.5-11c0-3 1.5-7 5.5-7z`,
  aeroplane: "M0-9l1.5 3h7.5v4.5h-7.8l-.4 7h3.7v3h-9v-3h3.7l-.4-7h-7.8v-4.5h7.5z",
  interceptor: "M0-11l2.2 5v4l6 7v2.5l-6-2l-1 3.5h-2.4l-1-3.5l-6 2v-2.5l6-7v-4z",
};
const RIBS = svg`<path d="M-2.8-5.5h5.6m-5.6 3.5h5.6m-5.6 3.5h5.6m-5.1 3.5h4.6" stroke="${PAPER}" stroke-width="0.35"/>`;

export function silhouette(aircraftClass: AircraftClass, colour: string): Markup {
  return svg`<path d="${OUTLINES[aircraftClass]}" fill="${colour}"/>${aircraftClass === "rigid" && RIBS}`;
}
