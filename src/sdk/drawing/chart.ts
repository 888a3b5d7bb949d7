// What charts have in common.

/** Okabe and Ito's colours, each with a shape of its own for print in grey. */
export const STYLES = [
  { colour: "#0072b2", shape: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "#d55e00", shape: "M-3.5-3.5h7v7h-7z" },
  { colour: "#009e73", shape: "M0-5L4.5 3.5h-9z" },
  { colour: "#cc79a7", shape: "M0-5L5 0L0 5L-5 0z" },
  { colour: "#e69f00", shape: "M0 5L4.5-3.5h-9z" },
  { colour: "#56b4e9", shape: "M-3.5-4.5L5 0L-3.5 4.5z" },
];

export const GRID = "#e4e7eb";
