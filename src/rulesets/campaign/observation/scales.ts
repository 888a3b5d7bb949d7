import type { Range } from "../../../sdk/index.js";

/** The kernel cuts every measure at this many of its unit. */
const LIMIT = 32;

export const AMOUNT: Range = [0, LIMIT];
export const OFFSET: Range = [-LIMIT, LIMIT];
