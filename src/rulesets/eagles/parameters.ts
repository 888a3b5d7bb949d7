import { flag } from "../../sdk/index.js";
import { houseRules } from "./house-rules.js";
import { rulings } from "./rulings.js";

export const parameters = {
  flags: flag({
    rule: "AIG-37",
    default: false,
    description:
      "Play the book's optional rule: battalions and cavalry regiments carry flags, which can be taken",
  }),
  ...rulings,
  ...houseRules,
};
