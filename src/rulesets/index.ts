import { airships } from "./airships/ruleset.js";
import { campaign } from "./campaign/ruleset.js";
import { dogfight } from "./dogfight/ruleset.js";
import { eagles } from "./eagles/ruleset.js";
import { fleet } from "./fleet/ruleset.js";

export const bundled = [dogfight, fleet, airships, eagles, campaign] as const;
