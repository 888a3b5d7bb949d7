// What every ruleset promises, bundled or not. Each of its scenarios is put through all of these.
import { BOTS } from "./bots.js";
import { ENVIRONMENT } from "./environment.js";
import { LIMITS } from "./limits.js";
import { MOVES } from "./moves.js";
import { OBSERVATIONS } from "./observations.js";
import { REPLAYS } from "./replays.js";
import { SECRETS } from "./secrets.js";
import { SHOWING } from "./showing.js";
import type { Checks } from "./subject.js";

export const CHECKS: Checks = {
  ...REPLAYS,
  ...MOVES,
  ...SHOWING,
  ...OBSERVATIONS,
  ...SECRETS,
  ...LIMITS,
  ...BOTS,
  ...ENVIRONMENT,
};
